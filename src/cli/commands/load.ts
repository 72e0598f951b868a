import { Command } from 'commander';
import { packagePath } from '../../common/package-path.js';
import { withProgress } from '../count-options.js';
import { databaseOption, kbOption, neo4jOption, neo4jOptionsOf, type StoreFlags } from '../store-options.js';

export const load = new Command('load')
  .description('publish a knowledge base to Neo4j, replacing the live one without downtime')
  .addOption(kbOption())
  .addOption(neo4jOption().makeOptionMandatory())
  .addOption(databaseOption())
  .action(async (flags: StoreFlags & { neo4j: string }) => {
    const { openKnowledgeBase } = await import('../../knowledge-base/open-knowledge-base.js');
    const { loadKnowledgeBase } = await import('../../store/neo4j/load/load-knowledge-base.js');
    const knowledgeBase = await openKnowledgeBase(flags.kb ?? packagePath('seed'));
    const progress = { note: console.error, measure: withProgress };
    const loaded = await loadKnowledgeBase(knowledgeBase, neo4jOptionsOf(flags.neo4j, flags), progress);
    console.log(`Knowledge base ${knowledgeBase.manifest.id} is ${loaded ? 'now' : 'already'} live.`);
  });
