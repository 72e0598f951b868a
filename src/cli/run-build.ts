import { buildKnowledgeBase, type BuildResult } from '../build/build-knowledge-base.js';
import type { ModelOptions } from '../build/options.js';
import { readAntonyms, readWordList } from '../build/word-lists.js';
import { UserError } from '../common/user-error.js';
import { RELATIONS } from '../knowledge-base/tables.js';
import type { Method } from '../scoring/methods.js';
import type { Measure } from '../scoring/overlap.js';
import { type CountFlags, countOptionsOf, printSkipped, withProgress } from './count-options.js';

export interface BuildFlags extends CountFlags, Pick<ModelOptions, 'maxNouns' | 'maxPredicates' | 'deletionCurve'> {
  out: string;
  cache?: string;
  weight?: ModelOptions['weights'];
  concrete?: string;
  antonyms?: string;
  method: Method;
  measure?: Measure;
  secondOrder?: boolean;
}

export async function runBuild(inputs: string[], flags: BuildFlags): Promise<void> {
  const {
    out,
    cache,
    maxNouns,
    maxPredicates,
    deletionCurve,
    method,
    measure = 'jaccard',
    secondOrder = false,
  } = flags;
  if (method === 'RECOMMENDED' && (flags.measure || secondOrder)) {
    throw new UserError("--measure and --second-order belong to the paper's methods. Add --method MAKABI, TF or PMI.");
  }
  const options = {
    ...(await countOptionsOf(flags)),
    ...{ out, cache, maxNouns, maxPredicates, deletionCurve },
    weights: flags.weight ?? [],
    concrete: flags.concrete === undefined ? undefined : await readWordList(flags.concrete),
    antonyms: flags.antonyms === undefined ? [] : await readAntonyms(flags.antonyms),
    edges: method === 'RECOMMENDED' ? undefined : { method, measure, secondOrder },
  };
  const result = await buildKnowledgeBase(inputs, {
    ...options,
    whileCounting: (count) => withProgress('Counting', count),
    onStage: (stage) => console.error(`${stage} (${elapsed()})`),
  });
  printSkipped(result.skipped);
  console.log(summary(out, result));
}

function elapsed(): string {
  return `${process.uptime().toFixed(1)} s`;
}

function summary(out: string, { manifest, tables }: BuildResult): string {
  const figures = {
    sources: manifest.sources.length,
    sentences: manifest.sentences,
    nouns: manifest.nouns,
    predicates: manifest.predicates,
    facts: manifest.facts,
    edges: RELATIONS.reduce((sum, relation) => sum + tables[relation].source.length, 0),
    examples: tables.examples.fact.length,
  };
  return [
    `Built knowledge base ${manifest.id} in ${out} (${elapsed()})`,
    ...Object.entries(figures).map(([name, n]) => `${n.toLocaleString('en').padStart(13)} ${name}`),
  ].join('\n');
}
