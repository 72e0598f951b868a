import type { Analyzer } from './analyzer.js';
import { normalize } from './normalize.js';
import type { Morpheme, Sentence } from './sentence.js';
import { splitSentences } from './split-sentences.js';
import { typedOffsets } from './typed-offsets.js';

interface Chunk {
  tokens: { surface: string; morpheme: Morpheme }[];
  head: number;
}

const DEPENDENT_WORD = /^(非自立|接尾)$/;

/**
 * One line of text in CaboCha's -f1 format, a sentence at a time, with the surfaces as typed. The format wants one
 * tree, so each sentence of the line depends on the end of the next.
 */
export function* formatCabocha(analyzer: Analyzer, line: string): Generator<string> {
  const text = normalize(line);
  const offsets = typedOffsets(line);
  const sentences = splitSentences(text);
  let [start, printed, held] = [0, 0, [] as Chunk[]];
  for (const [index, sentence] of sentences.entries()) {
    // The spaces around the sentences are kept too.
    const end = index === sentences.length - 1 ? text.length : text.indexOf(sentence, start) + sentence.length;
    const typed = (from: number, to: number) => line.slice(offsets[start + from], offsets[start + to]);
    const chunks = chunksOf(analyzer, analyzer.parse(text.slice(start, end)), typed);
    start = end;
    if (chunks.length === 0) continue;
    yield formatChunks(held, printed, printed + held.length + chunks.length - 1);
    printed += held.length;
    held = chunks;
  }
  yield `${formatChunks(held, printed, -1)}EOS\n`;
}

/** Where one typed character became several tokens (㈱), the later ones have no surface and are left out. */
function chunksOf(analyzer: Analyzer, sentence: Sentence, typed: (from: number, to: number) => string): Chunk[] {
  const { tokenStart, entry, bunsetsuStart, bunsetsuCount, head } = sentence;
  const chunks: Chunk[] = [];
  const places: number[] = [];
  for (let b = 0; b < bunsetsuCount; b++) {
    const tokens = [];
    for (let t = bunsetsuStart[b]; t < bunsetsuStart[b + 1]; t++) {
      const surface = typed(tokenStart[t], tokenStart[t + 1]).replace(/[\t-\r\x85\u2028\u2029]/g, ' ');
      if (surface) tokens.push({ surface, morpheme: analyzer.morpheme(entry[t]) });
    }
    places.push(chunks.length);
    if (tokens.length > 0) chunks.push({ tokens, head: head[b] });
  }
  for (const chunk of chunks) chunk.head = Math.min(places[chunk.head] ?? Infinity, chunks.length - 1);
  return chunks;
}

function formatChunks(chunks: Chunk[], first: number, lastHead: number): string {
  let output = '';
  chunks.forEach(({ tokens, head }, index) => {
    const content = tokens.findLastIndex(({ morpheme }) => isContentWord(morpheme));
    const last = tokens.findLastIndex(({ morpheme }) => morpheme.pos !== '記号');
    const target = index === chunks.length - 1 ? lastHead : first + head;
    output += `* ${first + index} ${target}D ${Math.max(content, 0)}/${Math.max(last, 0)} 0.000000\n`;
    for (const { surface, morpheme } of tokens) output += `${surface}\t${formatFeatures(morpheme)}\n`;
  });
  return output;
}

function isContentWord({ pos, pos1 }: Morpheme): boolean {
  return pos === '名詞' || !(pos === '助詞' || pos === '助動詞' || pos === '記号' || DEPENDENT_WORD.test(pos1));
}

/** As MeCab does, it gives an unknown word no reading, and quotes a field that holds a comma. */
function formatFeatures(morpheme: Morpheme): string {
  const { pos, pos1, pos2, pos3, conjugationType, conjugationForm, lemma, reading, pronunciation } = morpheme;
  const spellings = lemma === '*' ? [lemma] : [lemma, reading, pronunciation];
  const quoted = spellings.map((field) => (/[,"]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field));
  return `${pos},${pos1},${pos2},${pos3},${conjugationType},${conjugationForm},${quoted.join()}`;
}
