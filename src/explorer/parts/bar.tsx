/** A strength, as a share of the greatest. Its figure stands beside it, so it is hidden from screen readers. */
export const Bar = ({ share }: { share: number }) => (
  <span class="bar" aria-hidden="true" style={{ '--share': Math.min(1, Math.max(0, share)) }} />
);
