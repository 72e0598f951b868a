import type { Analyzer } from '../language/analyzer.js';
import type { Sentence } from '../language/sentence.js';

/** The numbers that a run's sentences may hold in all. A sentence has at most four for each character, and three more. */
const CAPACITY = 1 << 19;
const numbers = new Int32Array(CAPACITY);

/**
 * Tokenizes a few thousand sentences, then parses them, then yields them. That is quicker than taking turns, as each
 * stage's tables stay in the processor's cache. Read each sentence before asking for the next.
 */
export function* parseInRuns(analyzer: Analyzer, texts: string[]): Generator<Sentence> {
  let run: Sentence[] = [];
  let used = 0;
  const room = (length: number) => numbers.subarray(used, (used += length));
  const keep = (array: Int32Array, length: number) => {
    for (let i = 0; i < length; i++) numbers[used + i] = array[i];
    return room(length);
  };
  const parsed = () => run.map((sentence) => analyzer.parseTokens(sentence));
  for (const text of texts) {
    if (used + 4 * text.length + 3 > CAPACITY) {
      yield* parsed();
      [run, used] = [[], 0];
    }
    const { tokenCount, tokenStart, entry } = analyzer.tokenize(text);
    run.push({
      text,
      tokenCount,
      tokenStart: keep(tokenStart, tokenCount + 1),
      entry: keep(entry, tokenCount),
      bunsetsuCount: 0,
      bunsetsuStart: room(tokenCount + 1),
      head: room(tokenCount + 1),
    });
  }
  yield* parsed();
}
