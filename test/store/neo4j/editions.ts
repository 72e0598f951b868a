import { smallKnowledgeBase, smallTables } from '../../small-tables.js';

/** The small knowledge base with `number` as every count, so that an answer shows which edition each part came from. */
export function editionTables(number) {
  const tables = smallTables();
  tables.facts.count.fill(number);
  for (const word of tables.words) word.count = number;
  return tables;
}

export const edition = (number) => smallKnowledgeBase(editionTables(number), `edition-${number}`);

/** Calls `action` a few transactions into the stage of a load whose label starts with `label`. */
export function duringStage(label, action) {
  return {
    note() {},
    async measure(name, stage) {
      let reports = 0;
      await stage(() => name.startsWith(label) && ++reports === 3 && action());
    },
  };
}
