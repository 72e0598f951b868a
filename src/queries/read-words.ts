import type { Word } from '../knowledge-base/tables.js';
import { splitSentences } from '../language/split-sentences.js';
import type { ContentWord } from '../mining/analyze-text.js';
import { analyzerOf } from './analyzer-of.js';
import type { Knowledge } from './knowledge.js';
import { paced } from './paced.js';

export interface TextWord extends ContentWord {
  /** The known words that it can stand for, the likeliest first. */
  senses: Word[];
}

/** The content words of normalised text. Offsets and heads count from the start of the whole text. */
export async function readWords(knowledge: Knowledge, text: string): Promise<TextWord[]> {
  const { lexicon } = knowledge;
  const analyze = await analyzerOf(lexicon);
  const words: TextWord[] = [];
  let offset = 0;
  for (const sentence of splitSentences(text)) {
    offset = text.indexOf(sentence, offset);
    const first = words.length;
    for (const word of (await paced(knowledge, () => analyze(sentence))).words) {
      words.push({
        ...word,
        start: offset + word.start,
        end: offset + word.end,
        head: word.head < 0 ? -1 : first + word.head,
        senses: word.kind === 'noun' ? lexicon.nouns(word.lemma) : lexicon.predicates(word.lemma),
      });
    }
    offset += sentence.length;
  }
  return words;
}
