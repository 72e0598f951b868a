import { UserError } from '../../common/user-error.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { CHUNKER_LAYOUT } from '../parser/chunker.js';
import { LINKER_LAYOUT } from '../parser/linker.js';
import type { Model } from '../parser/model.js';
import type { Bunsetsu } from '../sentence.js';
import { collectExamples } from './collect-examples.js';
import { fitWeights } from './fit-weights.js';

/** Where the treebanks' conventions differ, the model follows the first. */
export function trainModel(dictionary: Dictionary, treebanks: Bunsetsu[][][]): Model {
  const { chunker, linker } = collectExamples(dictionary, treebanks);
  if (linker.length === 0) throw new UserError('The treebanks have no sentence of three bunsetsu to learn from.');
  return {
    chunker: fitWeights(chunker, CHUNKER_LAYOUT, { epochs: 8, learningRate: 0.1, dropout: 0.1 }),
    linker: fitWeights(linker, LINKER_LAYOUT, { epochs: 8, learningRate: 0.01, dropout: 0.15 }),
  };
}
