/** The cases that a fact can have. Tables store a case as its index here, so the order is part of the format. */
export const CASES = ['GA', 'WO', 'NI', 'DE', 'TO', 'KARA', 'HE', 'YORI', 'MADE', 'NO'] as const;
export const PARTICLES = ['が', 'を', 'に', 'で', 'と', 'から', 'へ', 'より', 'まで', 'の'] as const;

export type Case = (typeof CASES)[number];

export function particleOf(name: Case): string {
  return PARTICLES[CASES.indexOf(name)];
}
