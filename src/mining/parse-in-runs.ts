import type { Analyzer } from '../language/analyzer.js';
import type { Sentence } from '../language/sentence.js';

/** The numbers that a run's sentences may hold in all. A sentence has at most four for each character, and two more. */
const CAPACITY = 1 << 16;
const numbers = new Int32Array(CAPACITY);

/**
 * Parses several hundred sentences before it yields them, which is quicker than taking turns with the caller: the
 * parser's tables stay in the processor's cache. Read each sentence before asking for the next.
 */
export function* parseInRuns(analyzer: Analyzer, texts: string[]): Generator<Sentence> {
  let run: Sentence[] = [];
  let used = 0;
  const keep = (array: Int32Array, length: number) => {
    for (let i = 0; i < length; i++) numbers[used + i] = array[i];
    return numbers.subarray(used, (used += length));
  };
  for (const text of texts) {
    if (used + 4 * text.length + 2 > CAPACITY) {
      yield* run;
      [run, used] = [[], 0];
    }
    const { tokenCount, tokenStart, entry, bunsetsuCount, bunsetsuStart, head } = analyzer.parse(text);
    run.push({
      text,
      tokenCount,
      tokenStart: keep(tokenStart, tokenCount + 1),
      entry: keep(entry, tokenCount),
      bunsetsuCount,
      bunsetsuStart: keep(bunsetsuStart, bunsetsuCount + 1),
      head: keep(head, bunsetsuCount),
    });
  }
  yield* run;
}
