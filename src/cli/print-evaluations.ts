import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { packagePath } from '../common/package-path.js';
import { UserError } from '../common/user-error.js';
import type { GoldOptions } from '../evaluation/read-gold.js';
import { formatReport, type Report } from '../evaluation/report.js';
import { type Subject, withSubject } from '../evaluation/subject.js';
import { openKnowledgeBase } from '../knowledge-base/open-knowledge-base.js';

export interface EvalFlags extends GoldOptions {
  kb?: string;
  gold?: string;
  json?: boolean;
}

export type Evaluate = (subject: Subject, file: string, flags: EvalFlags) => Promise<Report[]>;

/** One evaluation of one file. */
interface Run {
  name: string;
  file: string;
  load(): Promise<Evaluate>;
}

export async function findGoldFiles(
  folder: string,
  evaluations: readonly (Omit<Run, 'file'> & { gold: string })[],
): Promise<Run[]> {
  const runs: Run[] = [];
  for (const { name, gold, load } of evaluations) {
    const files = await glob(gold, { cwd: folder, ignore: ['**/*.md', '**/{README,LICENSE,NOTICE}*'] });
    runs.push(...files.sort().map((file) => ({ name, file: join(folder, file), load })));
  }
  if (runs.length > 0) return runs;
  throw new UserError(`${folder} is not a folder with any of ${evaluations.map(({ gold }) => gold).join(', ')}.`);
}

/** Tables are printed as they come, since a run takes a while. JSON is printed whole. */
export async function printEvaluations(runs: readonly Run[], flags: EvalFlags): Promise<void> {
  const knowledgeBase = await openKnowledgeBase(flags.kb ?? packagePath('seed'));
  const reports = [];
  for (const { name, file, load } of runs) {
    const evaluate = await load();
    for (const report of await withSubject(knowledgeBase, (subject) => evaluate(subject, file, flags))) {
      if (flags.json) reports.push({ evaluation: name, file, ...report });
      else console.log(`${formatReport({ ...report, title: `${report.title}: ${file}` })}\n`);
    }
  }
  if (flags.json) console.log(JSON.stringify({ knowledgeBase: knowledgeBase.manifest.id, reports }, null, 2));
}
