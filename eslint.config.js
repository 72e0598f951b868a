import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Text flows down this list: a folder of src/ imports only from the rows above its own.
const LAYERS = [
  ['common'],
  ['language'],
  ['corpus'],
  ['mining'],
  ['knowledge-base'],
  ['scoring'],
  ['build'],
  ['store'],
  ['queries'],
  ['evaluation'],
  ['graphql', 'mcp'],
  ['cli'],
  ['explorer'],
];
const FOLDERS = LAYERS.flat();

function forbid(folder, regex, message) {
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

const importDirection = LAYERS.slice(0, -1).flatMap((row, level) =>
  row.map((folder) => {
    const below = LAYERS.slice(level)
      .flat()
      .filter((other) => other !== folder);
    return forbid(folder, `^(\\.\\./)+(${below.join('|')})/`, `${folder} imports only from the layers above it.`);
  }),
);

export default defineConfig(
  { ignores: ['dist', 'coverage', '.cache', '**/generated/'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.jest } } },
  // Japanese text holds ideographic spaces on purpose.
  { rules: { 'no-irregular-whitespace': ['error', { skipRegExps: true, skipTemplates: true }] } },
  importDirection,
  forbid(
    'explorer',
    `^(\\.\\./)+(${FOLDERS.slice(0, -1).join('|')})/(?!generated/)`,
    "The explorer imports only the schema's generated types.",
  ),
);
