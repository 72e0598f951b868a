import type { EdgeKind } from '../generated/operations.js';
import { t } from '../language.js';

const NAMES: Record<EdgeKind, [string, string]> = {
  FACT: ['事実', 'fact'],
  SIMILAR: ['似ている', 'similar'],
  ASSOCIATED: ['一緒に現れる', 'associated'],
  HYPERNYM: ['上位語', 'is a kind of'],
  ANTONYM: ['反対語', 'opposite'],
  TOPIC: ['話題が近い', 'same topic'],
};

export const nameOfKind = (kind: EdgeKind) => t(...NAMES[kind]);
