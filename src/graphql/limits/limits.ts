/** What one request may ask for. docs/api.md states these figures. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  tokens: 2000,
  depth: 20,
  /** Fields and fragments, each fragment counted wherever it is spread. */
  selections: 1000,
  /** Of one name at one place in the response. */
  repeats: 25,
  /** An alias is written out for every item of a list. */
  aliasLength: 100,
  /** `first`, and the length of a list argument. */
  items: 1000,
  /** Of one text, in UTF-16 units. */
  textLength: 2000,
  cost: 50_000,
};

export const figure = (number: number) => number.toLocaleString('en');
