import { readdirSync, readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import { packagePath } from '../common/package-path.js';
import { nullAsDefault } from './null-as-default.js';
import { answering } from './resolvers/answering.js';
import { facts } from './resolvers/facts.js';
import { knowledgeBase } from './resolvers/knowledge-base.js';
import { similarity } from './resolvers/similarity.js';
import { synonymy } from './resolvers/synonymy.js';
import { traversal } from './resolvers/traversal.js';
import { words } from './resolvers/words.js';

/** Each topic has a file in schema/ and one in resolvers/. */
const resolvers = [knowledgeBase, words, facts, similarity, synonymy, traversal, answering];

const typeDefs = readdirSync(packagePath('schema'))
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => readFileSync(packagePath(`schema/${file}`), 'utf8'));

export const schema = nullAsDefault(makeExecutableSchema({ typeDefs, resolvers }));
