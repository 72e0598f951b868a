const { imul } = Math;

/** Combines two numbers into a well-scattered third. The model's weights are found by it, so a change means training. */
export function mix(a: number, b: number): number {
  const product = imul(imul(a, 0x2c1b3c6d) + b + 1, 0x297a2d39);
  return product ^ (product >>> 15);
}

export function hashText(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}
