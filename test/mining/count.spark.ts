// `npm run test:spark`. It needs Java, and pyspark's `spark-submit` on the PATH.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packagePath } from '../../src/common/package-path.js';
import { CLI, runCli, scratchFolder } from '../run-cli.js';
import { corpus, readCounts } from './counts.js';

const folder = scratchFolder();

test('two Spark executors give the counts of one machine, and build reads them', async () => {
  const [inputs, onSpark, words] = ['inputs', 'spark', 'words.txt'].map((name) => join(folder, name));
  mkdirSync(inputs);
  // The first file is read in two partitions, and its repeats lie in both. The second repeats the first.
  writeFileSync(join(inputs, 'a.txt'), corpus(4000, 1500));
  writeFileSync(join(inputs, 'b.txt.gz'), gzipSync(`${corpus(300, 100)}もふもふるんが走る。ﾊﾞｽに乗る。バスに乗る。\n`));
  writeFileSync(words, 'もふもふるん\n');

  const cluster = ['--master', 'local-cluster[2,1,1024]', '--conf', 'spark.sql.shuffle.partitions=4'];
  const loopback = ['--conf', 'spark.ui.enabled=false', '--conf', 'spark.driver.host=127.0.0.1'];
  const extract = `'${process.execPath}' '${CLI}' extract --user-dictionary '${words}'`;
  const job = [packagePath('spark/count.py'), inputs, '--out', onSpark, '--extract', extract];
  const env = { ...process.env, SPARK_LOCAL_IP: '127.0.0.1' };
  execFileSync('spark-submit', [...cluster, ...loopback, ...job], {
    cwd: folder,
    env,
    stdio: 'pipe',
    timeout: 280_000,
  });

  const options = ['--user-dictionary', words, '--no-examples'];
  const local = await runCli(['count', inputs, '--out', join(folder, 'local'), ...options]);
  const parts = readdirSync(onSpark).filter((name) => name.endsWith('.parquet'));
  const counts = await readCounts(parts.map((name) => join(onSpark, name)));
  expect(counts).toEqual(await readCounts(local.stdout.trim().split('\n')));
  expect(counts).toEqual(expect.arrayContaining(['a sentences /// 1500.0', 'b sentences /// 102.0']));

  const built = await runCli(['build', onSpark, '--out', join(folder, 'kb'), ...options]);
  expect(built).toMatchObject({ code: 0 });
}, 400_000);
