import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS, type ReadOptions } from '../corpus/read-options.js';

// Names in everyday use that the Encoding Standard lacks.
const ALIASES: Record<string, string> = {
  cp932: 'shift_jis',
  eucjp: 'euc-jp',
  jis: 'iso-2022-jp',
  shiftjis: 'shift_jis',
  utf16: 'utf-16le',
  utf16be: 'utf-16be',
  utf16le: 'utf-16le',
  utf8sig: 'utf-8',
};

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'utf-8, utf-16, shift_jis, euc-jp… (default: detected)').argParser((name) => {
    try {
      return new TextDecoder(ALIASES[name.toLowerCase().replace(/[-_]/g, '')] ?? name).encoding;
    } catch {
      throw new InvalidArgumentError('Try utf-8, utf-16le, utf-16be, shift_jis, euc-jp or iso-2022-jp.');
    }
  });
}

/** Adds the options of a command that reads a corpus. */
export function addInputOptions(command: Command): Command {
  return command
    .addOption(encodingOption())
    .addOption(new Option('--format <name>', 'the format of the inputs (default: detected)').choices(FORMATS))
    .option(
      '--field <name>',
      'the JSON field or table column that holds the text; repeat it for several (default: detected)',
      (name, earlier: string[] = []) => [...earlier, name],
    );
}

/** Picks what `addInputOptions` added out of a command's options. */
export function readOptionsOf({ encoding, format, field }: ReadOptions): ReadOptions {
  return { encoding, format, field };
}
