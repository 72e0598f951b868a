// `npm run build` runs this to compile kuromoji's dictionary into dist/, beside IPADIC's licence.
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compileDictionary } from './compile-dictionary.js';
import { DICTIONARY_FOLDER, writeDictionary } from './dictionary-files.js';
import { kuromojiPath, readKuromoji } from './read-kuromoji.js';

await writeDictionary(compileDictionary(readKuromoji()));
await copyFile(kuromojiPath('NOTICE.md'), join(DICTIONARY_FOLDER, 'NOTICE.md'));
