// Bundles src/explorer into dist/explorer, which the server serves as it is.
import { globSync } from 'tinyglobby';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const SOURCE = 'src/explorer';
const OUT = 'dist/explorer';

/** GraphiQL's style sheet embeds its fonts as data: URLs, which the content security policy refuses. */
const withoutFonts = {
  name: 'without-fonts',
  setup: ({ onLoad }) =>
    onLoad({ filter: /node_modules.*\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/@font-face\s*{[^}]*}/g, ''),
      loader: 'css',
    })),
};

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const files = globSync('{licen[sc]e,notice}*', { cwd: folder, absolute: true, caseSensitiveMatch: false });
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(file, 'utf8').trim())].join('\n\n');
}

rmSync(OUT, { recursive: true, force: true });
const banner = '/*! The licences of the libraries in this file are in licenses.txt. */';
const { metafile } = await build({
  entryPoints: [
    { in: `${SOURCE}/main.tsx`, out: 'explorer' },
    { in: `${SOURCE}/styles/main.css`, out: 'explorer' },
    { in: `${SOURCE}/graphiql/main.ts`, out: 'graphiql' },
    { in: `${SOURCE}/graphiql/main.css`, out: 'graphiql' },
  ],
  outdir: OUT,
  bundle: true,
  splitting: true,
  format: 'esm',
  minify: true,
  charset: 'utf8',
  metafile: true,
  banner: { js: banner, css: banner },
  alias: { 'react-style-singleton': `./${SOURCE}/graphiql/style-singleton.ts` },
  plugins: [withoutFonts],
});
cpSync(`${SOURCE}/public`, OUT, { recursive: true });

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
writeFileSync(
  `${OUT}/licenses.txt`,
  [...new Set(packages)]
    .sort()
    .map(noticeOf)
    .join(`\n\n${'-'.repeat(80)}\n\n`),
);

for (const file of globSync(`${OUT}/*.{js,css,txt}`)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
