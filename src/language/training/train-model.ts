import { UserError } from '../../common/user-error.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { CHUNK_LAYOUT } from '../parser/chunker.js';
import { EASY_LINK_LAYOUT, LINK_LAYOUT } from '../parser/link-layout.js';
import type { Model } from '../parser/model.js';
import type { Bunsetsu } from '../sentence.js';
import { collectExamples } from './collect-examples.js';
import { fitWeights } from './fit-weights.js';

/** Where the treebanks' conventions differ, the model follows the first. */
export function trainModel(dictionary: Dictionary, treebanks: Bunsetsu[][][]): Model {
  const { chunker, linker } = collectExamples(dictionary, treebanks);
  if (linker.length === 0) throw new UserError('The treebanks have no sentence of three bunsetsu to learn from.');
  return {
    chunks: fitWeights(chunker, CHUNK_LAYOUT, { epochs: 8, learningRate: 0.06, dropout: 0.08 }),
    easyLinks: fitWeights(linker, EASY_LINK_LAYOUT, { epochs: 5, learningRate: 0.05, dropout: 0 }),
    links: fitWeights(linker, LINK_LAYOUT, { epochs: 10, learningRate: 0.011, dropout: 0.1 }),
  };
}
