// Each limit is far above real use, and is stated in docs/inputs.md.

/** The characters in a line, or in anything else that is held whole: a row, a record, a page, a dictionary. */
export const MAX_LINE = 2 ** 27;

/** An input may expand to this many bytes, or to `MAX_EXPANSION` times its size if that is more. */
export const FREE_EXPANSION = 2 ** 28;
export const MAX_EXPANSION = 200;

/** Layers of compression and archives around a file. */
export const MAX_LAYERS = 5;

/** Levels of JSON values or of markup elements. */
export const MAX_DEPTH = 2000;

/** Rows of titles and notes above a table. */
export const MAX_TITLE_ROWS = 10;
