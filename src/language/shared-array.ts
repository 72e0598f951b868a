export interface ArrayType<T> {
  new (buffer: SharedArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** Joins the parts into a typed array that worker threads can read without copying it. */
export function sharedArray<T extends { set(part: ArrayLike<number>, offset: number): void }>(
  Type: ArrayType<T>,
  ...parts: ArrayLike<number>[]
): T {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const array = new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
  let offset = 0;
  for (const part of parts) {
    array.set(part, offset);
    offset += part.length;
  }
  return array;
}
