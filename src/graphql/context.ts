import type { Knowledge } from '../queries/knowledge.js';

/** What every resolver is given. */
export interface Context {
  knowledge: Knowledge;
}
