import { Piscina } from 'piscina';
import { packagePath } from '../common/package-path.js';
import type { Associations, Company } from './associate.js';

/** Runs the longest stage beside the others. The sentences move to its thread, whose memory is freed as it ends. */
export async function associateOnWorker(company: Company, signal: AbortSignal): Promise<Associations> {
  const pool = new Piscina({ filename: packagePath('dist/build/associate.js'), name: 'associate', maxThreads: 1 });
  try {
    const { start, word, weight } = company.sentences;
    const transferList = [start, word, weight].map(({ buffer }) => buffer as ArrayBuffer);
    return (await pool.run(company, { transferList, signal })) as Associations;
  } finally {
    await pool.destroy();
  }
}
