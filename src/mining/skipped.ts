/** How many things were left out, and why. */
export class Skipped {
  readonly byReason: Record<string, number> = {};

  readonly add = (reason: string, n = 1): void => {
    this.byReason[reason] = (this.byReason[reason] ?? 0) + n;
  };

  addAll(byReason: Record<string, number>): void {
    for (const [reason, n] of Object.entries(byReason)) this.add(reason, n);
  }
}
