import type { InputError } from '../../common/errors.ts';

/** A path, `-` for standard input, or bytes with a name to use in messages. The name's extension hints at the format. */
export type TableInput = string | { name: string; bytes: Uint8Array | AsyncIterable<Uint8Array> };

/** The columns that a caller wants. Headings match whatever their letter case, spacing and punctuation. */
export interface Shape<Column extends string = string> {
  /** Each column, with the other headings that it may have. Or a function that finds a heading's column. */
  columns: Record<Column, readonly string[]> | ((heading: string) => Column | undefined);
  /** The header is the first row that names all of these, and one of each inner list. */
  required: readonly (NoInfer<Column> | readonly NoInfer<Column>[])[];
  /** Allows a table with no header: it starts at the first row with this many cells, and its columns are "1", "2", … */
  headerless?: number;
  /** Keeps a table's blank rows, for a caller whose output must line up with it. */
  blankRows?: boolean;
  /** What to do when two headings name one column. */
  advice?: string;
  /** A column that may spread over several cells, which are joined by line breaks: "seed 1", "seed 2", or past the last heading. */
  list?: NoInfer<Column>;
}

export interface ReadOptions {
  /** A label that `TextDecoder` knows. UTF-8 by default. */
  encoding?: string;
  /** A workbook's sheet. By default, the one that has the columns. */
  sheet?: string;
  /** Called once for each heading or key that names no column. */
  onIgnored?: (heading: string) => void;
}

export interface Row<Column extends string = string> {
  /** From 1, as a spreadsheet or editor shows it. In a JSON array, the item's place. */
  number: number;
  /** What `number` counts. */
  unit: Unit;
  /** A table's cells are trimmed strings, and JSON's are any value. Blank cells are left out. */
  cells: Partial<Record<Column, unknown>>;
  /** It is empty or a repeated header, and was kept for `Shape.blankRows`. */
  blank?: boolean;
  /** Why the row could not be read. Only `scanTable` yields such a row. */
  fault?: InputError;
}

export type Unit = 'row' | 'line' | 'item';

/** What a format's parser gives, before the columns are known: cells by position, a JSON value, or a problem. */
export interface RawRow {
  number: number;
  unit: Unit;
  value?: unknown;
  problem?: string;
}
