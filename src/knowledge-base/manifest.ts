export const FORMAT_VERSION = 1;

export interface Manifest {
  format: 'joshiki';
  formatVersion: number;
  /** A hash of the tables' content and the parameters. */
  id: string;
  sentences: number;
  nouns: number;
  predicates: number;
  facts: number;
  /** The length of each word's two vectors. */
  dimensions: { similarity: number; topic: number };
  sources: { name: string; sentences: number; weight: number }[];
  /** The options that shaped the tables. */
  parameters: Record<string, string | number | boolean>;
}
