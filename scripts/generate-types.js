// Writes the types of the resolvers and of the explorer's queries from schema/.
// With --check, fails instead if they are out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as documentNode from '@graphql-codegen/typed-document-node';
import * as typescript from '@graphql-codegen/typescript';
import * as operations from '@graphql-codegen/typescript-operations';
import * as resolvers from '@graphql-codegen/typescript-resolvers';
import { buildSchema, lexicographicSortSchema, parse, printSchema } from 'graphql';

/** What a resolver of each type gets as its parent. */
const mappers = {
  Answer: '../../queries/answering/answer.js#Answer as AnswerModel',
  Comparison: '../../queries/comparison.js#Comparison as ComparisonModel',
  Edge: '../../queries/link.js#Link',
  Fact: '../../store/store.js#Fact as FactModel',
  Grounding: '../../queries/ground.js#Grounding as GroundingModel',
  Noun: '../../knowledge-base/tables.js#Word as WordModel',
  Paraphrase: '../../queries/paraphrases.js#Paraphrase as ParaphraseModel',
  Predicate: '../../knowledge-base/tables.js#Word as WordModel',
  RankedNoun: '../../queries/neighbours.js#RankedWord',
  RankedPredicate: '../../queries/neighbours.js#RankedWord',
  SimilarNoun: '../../queries/neighbours.js#Neighbour',
  SimilarPredicate: '../../queries/neighbours.js#RankedWord',
  Slot: '../../queries/slot.js#Slot as SlotModel',
  Synonymy: '../../queries/synonymy.js#Synonymy as SynonymyModel',
};

const OUTPUTS = {
  'src/graphql/generated/types.ts': {
    pluginMap: { typescript, resolvers },
    config: { contextType: '../context.js#Context', mappers },
  },
  'src/explorer/generated/operations.ts': {
    pluginMap: { typescript, operations, documentNode },
    documents: [{ document: parse(readFileSync('src/explorer/api/operations.graphql', 'utf8')) }],
    config: {
      onlyOperationTypes: true,
      skipTypename: true,
      documentMode: 'string',
      avoidOptionals: { field: true },
      pureMagicComment: true,
    },
  },
};

const sources = readdirSync('schema').map((file) => readFileSync(`schema/${file}`, 'utf8'));
const schema = parse(printSchema(lexicographicSortSchema(buildSchema(sources.join('\n')))));

for (const [filename, { pluginMap, documents = [], config }] of Object.entries(OUTPUTS)) {
  const types = await codegen({
    filename,
    schema,
    documents,
    plugins: Object.keys(pluginMap).map((name) => ({ [name]: {} })),
    pluginMap,
    config: { enumsAsTypes: true, immutableTypes: true, useTypeImports: true, ...config },
  });
  if (!process.argv.includes('--check')) writeFileSync(filename, types);
  else if (readFileSync(filename, 'utf8') !== types) {
    console.error(`${filename} is out of date. Run \`npm run generate\`.`);
    process.exit(1);
  }
}
