/** Reads a stream until `enough` says so of the latest item. Returns what was read, and the whole stream again. */
export async function peek<T>(
  stream: AsyncIterable<T>,
  enough: (item: T) => boolean,
): Promise<[T[], AsyncIterableIterator<T>]> {
  const iterator = stream[Symbol.asyncIterator]();
  const seen: T[] = [];
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    seen.push(next.value);
    if (enough(next.value)) break;
  }
  const replay = seen.toReversed();
  // Not a generator, because one that has not started would not pass `return` on, and the file would stay open.
  const whole: AsyncIterableIterator<T> = {
    [Symbol.asyncIterator]: () => whole,
    next: async () => (replay.length > 0 ? { value: replay.pop() as T } : iterator.next()),
    return: async () => (await iterator.return?.()) ?? { done: true, value: undefined },
  };
  return [seen, whole];
}

/** A test for `peek` that is met once the items' lengths add up to `length`. */
export function atLeast(length: number): (item: { length: number }) => boolean {
  return (item) => (length -= item.length) <= 0;
}
