import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import type { Command } from 'commander';
import { InputError, quote } from '../../common/errors.ts';
import type { Concept } from '../../concept/concept.ts';
import {
  type ExportOptions,
  FORMAT_NAMES,
  FORMATS,
  type FormatName,
  resolveFormat,
} from '../../formats/export/formats.ts';
import { languageColumns } from '../../formats/export/results.ts';
import { homeFolder } from '../../platform/home.ts';
import { storeOf } from '../../sources/corpus/store.ts';
import { codeOf } from '../../text/language.ts';

export interface OutputFlags {
  format?: string;
  output?: string;
  explain?: boolean;
  field?: string;
  quiet?: boolean;
}

export interface Output {
  format: FormatName;
  /** Standard output when absent. */
  path?: string;
  options: ExportOptions;
}

export function addOutputOptions(command: Command): Command {
  return command
    .option('-f, --format <name>', `${FORMAT_NAMES.join(', ')}; by default table, or as the output's extension says`)
    .option('-o, --output <file>', 'write to a file, which is replaced only once the results are complete')
    .option('--explain', "show each seed's senses, the patterns, and each term's evidence")
    .option('--field <name>', 'the field that a lucene or opensearch query searches')
    .option('-q, --quiet', 'show failures, but no notes or progress');
}

/** Settles the format before any work is done. */
export function chooseOutput(flags: OutputFlags, concepts: Concept[]): Output {
  const { explain, field } = flags;
  const path = flags.output === '-' ? undefined : flags.output;
  const format = flags.format === undefined ? formatOf(path) : resolveFormat(flags.format);
  if (format === 'xlsx' && path === undefined && process.stdout.isTTY) {
    throw new InputError('bad-value', 'A workbook cannot be shown on a terminal. Give --output FILE.xlsx.');
  }
  if (explain && !['table', 'json', 'jsonl'].includes(format)) {
    throw new InputError(
      'bad-value',
      `--explain is for the table format, not ${format}. JSON always holds the evidence.`,
    );
  }
  if (field !== undefined && format !== 'lucene' && format !== 'opensearch') {
    throw new InputError('bad-value', `--field is for the lucene and opensearch formats, not ${format}.`);
  }
  // The columns are written before any result is known.
  const targets = [...new Set(concepts.map(({ to }) => codeOf(to)))];
  const counts = targets.some((language) => existsSync(storeOf(homeFolder(), language).folder));
  return { format, path, options: { explain, field, counts, languages: languageColumns(concepts) } };
}

function formatOf(path: string | undefined): FormatName {
  if (path === undefined) return 'table';
  const extension = extname(path).slice(1).toLowerCase();
  const format = FORMAT_NAMES.find((name) => FORMATS[name].extension === extension);
  if (format) return format;
  throw new InputError('bad-value', `The name ${quote(path)} does not say which format to write. Give --format.`);
}
