import type { InputError } from '../../common/errors.ts';

/** A path, `-` for standard input, or bytes with a name to use in messages. The name's extension hints at the format. */
export type TableInput = string | { name: string; bytes: Uint8Array | AsyncIterable<Uint8Array> };

/** The columns that a caller wants. Headings match whatever their letter case, spacing and punctuation. */
export interface Shape<Column extends string = string> {
  /** Each column, with the other headings that it may have. */
  columns: Record<Column, readonly string[]>;
  /** The header is the first row that names all of these. */
  required: readonly NoInfer<Column>[];
  /** The columns of a table that has no header, in order. Without this, a header is needed. */
  headerless?: readonly NoInfer<Column>[];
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
