/** A row of large figures, each over its name. */
export const Figures = ({ figures }: { figures: [figure: string, name: string][] }) => (
  <dl class="figures">
    {figures.map(([figure, name]) => (
      <div>
        <dt>{name}</dt>
        <dd>{figure}</dd>
      </div>
    ))}
  </dl>
);
