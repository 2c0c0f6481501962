import { text as readAll } from 'node:stream/consumers';
import { InputError } from '../../common/errors.ts';
import { bytesOf, nameOf } from '../../formats/input/bytes.ts';
import { cellText, type ReadOptions, readTable, rowError, type TableInput } from '../../formats/input/table.ts';
import { type Model, parseModel } from './model.ts';

export interface Document {
  /** As a spreadsheet or editor numbers it. */
  row: number;
  id?: string;
  text: string;
  category?: string;
}

const COLUMNS = {
  id: [],
  text: ['sentence', 'document', 'content', 'body'],
  category: ['label', 'class', 'topic'],
} as const;

/** Streams labelled documents. A row that lacks its text or its category is refused. */
export async function* readExamples(
  input: TableInput,
  options?: ReadOptions,
): AsyncGenerator<{ text: string; category: string }> {
  for await (const row of readTable(input, { columns: COLUMNS, required: ['text', 'category'] }, options)) {
    const [text, category] = [cellText(row, 'text'), cellText(row, 'category')];
    if (text === undefined || category === undefined) throw rowError(input, row, `no ${text ? 'category' : 'text'}`);
    yield { text, category };
  }
}

/** Streams documents to label. Blank rows are kept, all but those at the end, so that labels and rows stay in step. */
export async function* readDocuments(input: TableInput, options?: ReadOptions): AsyncGenerator<Document> {
  let [texts, blanks] = [0, 0];
  for await (const row of readTable(input, { columns: COLUMNS, required: ['text'], blankRows: true }, options)) {
    if (row.blank) {
      blanks++;
      continue;
    }
    for (; blanks > 0; blanks--) yield { row: row.number - blanks, text: '' };
    const text = cellText(row, 'text');
    if (text === undefined && row.cells.text !== undefined) throw rowError(input, row, 'the text must be a string');
    if (text !== undefined) texts++;
    yield { row: row.number, id: cellText(row, 'id'), text: text ?? '', category: cellText(row, 'category') };
  }
  if (texts === 0) throw new InputError('no-documents', `${nameOf(input)} has no "text" to label.`);
}

export async function readModel(input: TableInput): Promise<Model> {
  const json = await readAll(bytesOf(input));
  let stored: unknown;
  try {
    stored = JSON.parse(json);
  } catch {
    // A file that was cut short is reported like any other damage.
  }
  return parseModel(stored, `The model ${nameOf(input)}`);
}
