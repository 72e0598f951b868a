import { join } from 'node:path';
import { writeKnowledgeBase } from '../src/knowledge-base/write-knowledge-base.js';
import { scratchFolder } from './run-cli.js';
import { smallKnowledgeBase, smallTables } from './small-tables.js';

/** Writes the small knowledge base to a folder that is removed after the test file. Call it outside a test. */
export async function smallFolder(tables = smallTables()) {
  const folder = join(scratchFolder(), 'kb');
  await writeKnowledgeBase(folder, tables, smallKnowledgeBase(tables).manifest);
  return folder;
}
