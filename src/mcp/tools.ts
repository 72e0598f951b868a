import { z } from 'zod';
import { answer } from '../queries/answering/answer.js';
import { findNouns } from '../queries/find-word.js';
import { contextOf, ground } from '../queries/ground.js';
import type { Lexicon } from '../queries/lexicon.js';
import type { Link } from '../queries/link.js';
import { nounsWith } from '../queries/nouns-with.js';
import { findPath, MAX_HOPS } from '../queries/path.js';
import { plausibility } from '../queries/plausibility.js';
import { factText } from '../queries/slot.js';
import { lookUp } from './look-up.js';
import { count, findKnown, score, text, tool } from './tool.js';

const MAX_ITEMS = 100;
const EVIDENCE = 5;
const texts = z.array(text).max(MAX_ITEMS);

const link = z.object({
  from: z.string(),
  to: z.string(),
  kind: z
    .string()
    .describe('FACT, SIMILAR, ASSOCIATED (they share sentences), HYPERNYM, ANTONYM or TOPIC (loosely related)'),
  score,
  fact: z.string().optional(),
});

function plainLink(lexicon: Lexicon, { from, to, kind, score, fact }: Link): z.output<typeof link> {
  return { from: from.lemma, to: to.lemma, kind, score, ...(fact && { fact: factText(lexicon, fact) }) };
}

export const TOOLS = {
  look_up: lookUp,

  ground: tool({
    title: 'Ground a text',
    description:
      'Finds the common-sense facts that bear on a Japanese question or passage, those that connect its words first. ' +
      'Call it before answering a question about everyday life.',
    inputSchema: z.object({ text: text.describe('A question or passage'), first: count(20, 'facts') }),
    outputSchema: z.object({
      mentions: z.array(z.object({ text: z.string(), start: z.int(), end: z.int(), lemma: z.string() })),
      context: z.string().describe('One fact on each line'),
    }),
    async run(knowledge, { text, first }) {
      const grounding = await ground(knowledge, text, first);
      const mentions = grounding.mentions.map(({ word, ...place }) => ({ ...place, lemma: word.lemma }));
      return { mentions, context: contextOf(knowledge.lexicon, grounding) };
    },
  }),

  answer: tool({
    title: 'Answer a question',
    description:
      'Ranks choices as answers to a Japanese common-sense question, each with its evidence. Without choices it finds ' +
      'the nouns: 雨の日に差すものは？ gives 傘. It goes by word statistics, so read the evidence.',
    inputSchema: z.object({
      question: text.describe('The question'),
      choices: texts.optional().describe('Words or phrases to choose from'),
      first: count(5, 'answers'),
    }),
    outputSchema: z.object({ answers: z.array(z.object({ text: z.string(), score, evidence: z.array(link) })) }),
    async run(knowledge, asking) {
      const answers = (await answer(knowledge, asking)).map(({ text, score, evidence }) => ({
        text,
        score,
        evidence: evidence()
          .slice(0, EVIDENCE)
          .map((reason) => plainLink(knowledge.lexicon, reason)),
      }));
      return { answers };
    },
  }),

  plausibility: tool({
    title: 'Judge statements',
    description:
      'Scores how well short Japanese statements agree with common sense, even ones never seen: 柴犬が吠える is above ' +
      '冷蔵庫が吠える. Case, voice and negation count. Above 0.5 is plausible.',
    inputSchema: z.object({ statements: texts.min(1).describe('One sentence each') }),
    outputSchema: z.object({
      verdicts: z.array(
        z.object({
          statement: z.string(),
          score: score.nullable(),
          basis: z.enum(['OBSERVED', 'INFERRED', 'UNKNOWN_WORD']),
          evidence: z.array(z.string()),
        }),
      ),
    }),
    async run(knowledge, { statements }) {
      const verdicts = await Promise.all(statements.map((statement) => plausibility(knowledge, statement)));
      const plain = ({ evidence }: (typeof verdicts)[number]) =>
        evidence.map((fact) => factText(knowledge.lexicon, fact));
      return { verdicts: verdicts.map((verdict) => ({ ...verdict, evidence: plain(verdict) })) };
    },
  }),

  nouns_with: tool({
    title: 'Find nouns by what is said of them',
    description: 'Finds the Japanese nouns that were seen in all of the given slots: ["が吠える", "を飼う"] gives 犬.',
    inputSchema: z.object({
      slots: texts.min(1).describe('Each is a case particle and a predicate'),
      first: count(10, 'nouns'),
    }),
    outputSchema: z.object({ nouns: z.array(z.object({ lemma: z.string(), score })) }),
    async run(knowledge, { slots, first }) {
      const nouns = await nounsWith(knowledge, slots, first);
      return { nouns: nouns.map(({ word, score }) => ({ lemma: word.lemma, score })) };
    },
  }),

  path: tool({
    title: 'Connect two nouns',
    description:
      'Finds a short chain of facts and associations that tells how two Japanese nouns, such as 犬 and 公園, are related.',
    inputSchema: z.object({
      from: text.describe('The noun to start at'),
      to: text.describe('The noun to end at'),
      maxHops: z.int().min(1).max(MAX_HOPS).default(4).describe('The most links'),
    }),
    outputSchema: z.object({ path: z.array(link).nullable().describe('Null when no chain was found') }),
    async run(knowledge, { from, to, maxHops }) {
      for (const noun of [from, to]) await findKnown(knowledge, noun, findNouns);
      const path = await findPath(knowledge, from, to, maxHops);
      return { path: path && path.map((step) => plainLink(knowledge.lexicon, step)) };
    },
  }),
};
