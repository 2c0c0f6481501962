import { stringify } from 'csv-stringify/sync';
import { oneLine } from '../../common/printable.ts';
import type { Result } from '../../concept/result.ts';
import { glossOf, originOf, resultsOf, sourcesOf } from './results.ts';
import type { Writer } from './types.ts';

const COLUMNS = ['id', 'from', 'to', 'rank', 'term', 'gloss', 'confidence', 'origin', 'forms', 'example', 'sources'];

function termRows(result: Result, counts = false): (string | number)[][] {
  const { id, from, to, terms } = result;
  return terms.map((term, index) => [
    oneLine(id),
    from,
    to,
    index + 1,
    oneLine(term.term),
    oneLine(glossOf(term)),
    term.confidence,
    originOf(term),
    oneLine(term.forms.join('; ')),
    oneLine(term.example?.text ?? ''),
    index === 0 ? oneLine(sourcesOf([result]).join('; ')) : '',
    ...(counts ? [term.count ?? '', term.documents ?? ''] : []),
  ]);
}

/** A spreadsheet set to another separator would cut an unquoted cell here, and the rest could start a formula. */
const OTHER_SEPARATORS = /[;,]/;

/** Lines of CSV or TSV in which no cell is a formula. */
export function delimitedRows(rows: (string | number)[][], delimiter: string): string {
  return stringify(rows, { delimiter, escape_formulas: true, quoted_match: OTHER_SEPARATORS });
}

function delimited(delimiter: string): Writer {
  return async function* (outcomes, { counts }) {
    yield delimitedRows([counts ? [...COLUMNS, 'count', 'documents'] : COLUMNS], delimiter);
    for await (const result of resultsOf(outcomes)) yield delimitedRows(termRows(result, counts), delimiter);
  };
}

export const csv = delimited(',');
export const tsv = delimited('\t');
