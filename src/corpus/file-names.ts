import { basename, extname } from 'node:path';

const PACKING = /(\.(gz|gzip|bz2|xz|zst|zstd|zip|tar|tgz|tbz2?|txz))+$/i;
const FORMAT = /\.(te?xt|md|x?html?|xml|json|jsonl|ndjson|csv|tsv|tab|(snappy\.)?parquet|cabocha|knp|conllu?|mecab)$/i;

const HIDDEN = /(^|\/)(\.(?!\.?\/)|__MACOSX\/)/;
const PAPERWORK =
  /^(readme|licen[cs]e|copying|notice|changelog|changes|authors|citation)([._-][a-z]{2})?(\.(md|txt|rst|html|cff))?$|^(_SUCCESS|Thumbs\.db|desktop\.ini)$|\.(idx|md5|sha\d+|crc|bak)$|^~\$|~$/i;
const MEDIA = /\.(png|jpe?g|gif|webp|svg|ico|bmp|tiff?|mp[34]|wav|ogg|mov|ttf|otf|woff2?|css|js|py|sh|rb|pl)$/i;

/** A file's name without its folder, compression and format: `aozora-01`. */
export function sourceOf(path: string): string {
  return basename(path).replace(PACKING, '').replace(FORMAT, '') || basename(path);
}

/** The extension that tells a file's format, in lower case: `csv` for `a.CSV.gz`. */
export function extensionOf(path: string): string {
  return extname(path.replace(PACKING, '')).slice(1).toLowerCase();
}

/** Why a file at this path in a folder or archive is no part of the corpus, if its name says so. */
export function reasonToSkip(path: string): string | undefined {
  if (HIDDEN.test(path)) return 'hidden files';
  if (PAPERWORK.test(basename(path))) return 'READMEs, licences, indexes and backups';
  return MEDIA.test(path) ? 'media and program files' : undefined;
}
