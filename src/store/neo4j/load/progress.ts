/** Hears how a load is going. */
export interface Progress {
  note(message: string): void;
  /** Runs a long stage, which reports how many of its words and relationships it has gone through. */
  measure(label: string, stage: (report: (done: number, total: number) => void) => Promise<void>): Promise<void>;
}
