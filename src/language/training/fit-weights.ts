import { mix } from '../hash.js';
import type { Layout } from '../parser/layout.js';
import type { Example } from './collect-examples.js';

export interface Schedule {
  epochs: number;
  learningRate: number;
  /** The share of an example's features that is hidden each time, so that no weight leans on another. */
  dropout: number;
}

// What is kept for each weight, side by side.
const [WEIGHT, SQUARED_GRADIENTS, AVERAGE, SLOT_SIZE] = [0, 1, 2, 3];

/**
 * Fits a `LinearClassifier`, by averaged AdaGrad on a smooth hinge loss. The result depends only on the examples.
 *
 * Treebanks disagree on some conventions. Each but the first gets extra weights of its own, which soak up its
 * differences and are then thrown away (Daumé, ACL 2007).
 */
export function fitWeights(examples: Example[], layout: Layout, schedule: Schedule): Int8Array {
  const { left, right, featureCount, size, margin } = layout;
  const slots = new Float32Array(2 * size * SLOT_SIZE);
  const active = new Int32Array(left.length + featureCount);
  const hashes = new Int32Array(featureCount);
  const kept = new Uint8Array(featureCount);
  const random = seededRandom();
  const order = [...examples];
  let step = 0;

  for (let epoch = 0; epoch < schedule.epochs; epoch++) {
    shuffle(order, random);
    for (const { features, answer, treebank } of order) {
      layout.hash(features, hashes);
      let count = 0;
      for (let i = 0; i < featureCount; i++) {
        kept[i] = Number(random() >= schedule.dropout);
        if (kept[i] && treebank > 0) active[count++] = (size + (mix(treebank, hashes[i]) & (size - 1))) * SLOT_SIZE;
      }
      for (let p = 0; p < left.length; p++) {
        if (kept[left[p]] && kept[right[p]]) active[count++] = (hashes[left[p]] ^ hashes[right[p]]) * SLOT_SIZE;
      }
      let score = 0;
      for (let i = 0; i < count; i++) score += slots[active[i] + WEIGHT];

      const sign = answer ? 1 : -1;
      const gradient = sign * Math.min(1, 1 - sign * score);
      const progress = step++ / (schedule.epochs * order.length);
      if (sign * gradient <= 0) continue;
      for (let i = 0; i < count; i++) {
        const slot = active[i];
        slots[slot + SQUARED_GRADIENTS] += gradient * gradient;
        const change = (schedule.learningRate * gradient) / Math.sqrt(1 + slots[slot + SQUARED_GRADIENTS]);
        slots[slot + WEIGHT] += change;
        // The mean of the weight over all steps, with the later ones counting for more.
        slots[slot + AVERAGE] += change * (1 - progress * progress);
      }
    }
  }
  return new Int8Array(size).map((_, i) => {
    return Math.max(-127, Math.min(127, Math.round(margin * slots[i * SLOT_SIZE + AVERAGE])));
  });
}

function seededRandom(): () => number {
  let calls = 0;
  return () => (mix(mix(0, calls++), 0) >>> 0) / 2 ** 32;
}

function shuffle(items: unknown[], random: () => number): void {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
}
