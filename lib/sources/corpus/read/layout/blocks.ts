import type { StoredDocument } from '../../document.ts';

/** A part of a document's layout. Every format is read into these, and `Outline` finds the lists among them. */
export interface Block extends StoredDocument {
  kind: 'paragraph' | 'heading' | 'item' | 'row';
  /** How deep a heading or an item lies, from 1. A paragraph has the level of the item that it is part of, or 0. */
  level: number;
  /** The same for the items of one list, or the rows of one table, in a format that says where these end. */
  group?: number;
  cells?: string[];
  /** Whether a row is the headings of its columns, in a format that says so. */
  header?: boolean;
  /** The headings of a row's columns, where they are no row of the text. */
  labels?: string[];
}

export function paragraph(text: string, at: number, level = 0): Block {
  return { kind: 'paragraph', text, at, level };
}

export function row(cells: string[], at: number, group: number, header?: boolean): Block {
  return { kind: 'row', text: cells.join('\t').trim(), at, level: 0, group, cells, header };
}
