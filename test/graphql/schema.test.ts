import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { isSpecifiedScalarType } from 'graphql';
import { packagePath } from '../../src/common/package-path.js';
import { schema } from '../../src/graphql/schema.js';

test('every type, field, argument and enum value is described', () => {
  const types = Object.values(schema.getTypeMap()).filter((t) => !t.name.startsWith('__') && !isSpecifiedScalarType(t));
  const parts = types.flatMap((type) => [
    [type.name, type],
    ...[...Object.values(type.getFields?.() ?? {}), ...(type.getValues?.() ?? [])].flatMap((member) => [
      [`${type.name}.${member.name}`, member],
      ...(member.args ?? []).map((argument) => [`${type.name}.${member.name}(${argument.name})`, argument]),
    ]),
  ]);
  expect(parts.map(([name]) => name)).toEqual(expect.arrayContaining(['Case.GA', 'Noun.commonSense(first)']));
  expect(parts.filter(([, part]) => !part.description).map(([name]) => name)).toEqual([]);
});

test('the generated types are current; `npm run generate` makes them so', async () => {
  const checked = promisify(execFile)('npm', ['run', 'generate', '--', '--check'], { cwd: packagePath('.') });
  await expect(checked).resolves.toBeDefined();
});
