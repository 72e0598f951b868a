export const FOLDS = 5;

/**
 * What is predicted for each item by a model that was trained without it, and without the others of its group. Folds
 * follow from the groups' names, not from the order of the items.
 */
export function crossValidate<Item extends { group: string }, Prediction>(
  items: readonly Item[],
  train: (training: Item[]) => (item: Item) => Prediction,
): Prediction[] {
  const groups = [...new Set(items.map(({ group }) => group))].sort();
  const foldOf = new Map(groups.map((group, index) => [group, index % FOLDS]));
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    train(items.filter(({ group }) => foldOf.get(group) !== fold)),
  );
  return items.map((item) => models[foldOf.get(item.group) ?? 0](item));
}
