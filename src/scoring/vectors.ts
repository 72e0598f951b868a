/** From -1 to 1; 0 when either vector is all zeros. */
export function cosine(a: Int8Array | Float32Array, b: Int8Array | Float32Array): number {
  let [product, squaresA, squaresB] = [0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    product += a[i] * b[i];
    squaresA += a[i] * a[i];
    squaresB += b[i] * b[i];
  }
  return product === 0 ? 0 : product / Math.sqrt(squaresA * squaresB);
}
