import { InputError, reportError } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { type Concept, parseConcept } from '../../concept/concept.ts';
import { type Failure, failureOf } from '../../concept/result.ts';
import type { ConceptInput } from '../../concept/schema.ts';
import { LANGUAGE_CODES } from '../../text/language.ts';
import { nameOf } from './bytes.ts';
import { listOf, parseSense, targetLanguages } from './fields.ts';
import { type ReadOptions, type Row, rowError, scanTable, type TableInput } from './table.ts';

const SHAPE = {
  columns: {
    id: ['concept', 'concept id', 'name', 'label'],
    from: ['source', 'source language', 'from language'],
    to: ['target', 'targets', 'target language', 'target languages', 'to language'],
    seeds: ['seed', 'seed words', 'seed word', 'seed terms', 'terms', 'term', 'words', 'word'],
    not: ['non-members'],
    pos: ['part of speech'],
    method: [],
    evidence: [],
    top: [],
    inCorpus: ['in corpus', 'in-corpus'],
    senses: ['sense'],
    accept: [],
    reject: [],
  },
  required: ['seeds'],
  list: 'seeds',
} as const;

type Column = keyof typeof SHAPE.columns;
type Cells = Row<Column>['cells'];

/** The columns that add up when a concept has a row for each seed. */
const LISTS = ['seeds', 'not', 'senses', 'accept', 'reject'] as const;

const ANSWERS = new Map(Object.entries({ true: true, yes: true, x: true, 1: true, false: false, no: false, 0: false }));

/** Far more than there are languages. It bounds the failures that one garbled cell can make. */
const TARGETS = 200;

export interface ConceptFileOptions extends ReadOptions {
  /** Fills in what a row lacks. `to` may be a list of languages, or `all`. */
  defaults?: Partial<Omit<ConceptInput, 'id' | 'seeds'>>;
}

/**
 * Reads a batch: a checked concept for each row and target language, in order, or a `Failure` that names the row.
 * A fault in the whole file throws an `InputError`.
 */
export async function readConcepts(
  input: TableInput,
  options: ConceptFileOptions = {},
): Promise<(Concept | Failure)[]> {
  const { defaults = {} } = options;
  const rows = await conceptRows(input, options);
  if (rows.length === 0) throw new InputError('no-concepts', `${nameOf(input)} has no concepts.`);
  if (rows.every((row) => row.fault)) throw rows[0]!.fault;
  for (const column of ['from', 'to'] as const) {
    if (defaults[column] || rows.some((row) => row.cells[column])) continue;
    throw new InputError(
      'missing-field',
      `${nameOf(input)} has no "${column}" language. Add the column, or give --${column}.`,
    );
  }
  const concepts: (Concept | Failure)[] = [];
  for (const row of rows) {
    for (const concept of conceptsOf(input, row, { ...defaults, ...row.cells })) concepts.push(concept);
    checkSize(input, concepts.length);
  }
  return concepts;
}

/** Joins the rows of the one-row-per-seed layout, which repeat their id or, under a merged cell, leave it blank. */
async function conceptRows(input: TableInput, options: ReadOptions): Promise<Row<Column>[]> {
  const rows: Row<Column>[] = [];
  const open = new Map<string, Row<Column>[]>();
  let previous: Row<Column>[] = [];
  let count = 0;
  for await (const block of scanTable(input, SHAPE, options)) {
    for (const row of block) {
      const { id, seeds } = row.cells;
      const oneSeed = !row.fault && typeof seeds === 'string' && listOf(seeds).length === 1;
      const key = keyOf(id);
      const earlier = id === undefined ? previous : (open.get(key) ?? []);
      const first = oneSeed ? earlier.findLast((other) => agree(other.cells, row.cells)) : undefined;
      const opens = !first && oneSeed && id !== undefined;
      if (first) join(first.cells, row.cells);
      else rows.push(row);
      if (opens) open.set(key, [...earlier.slice(-LANGUAGE_CODES.length), row]);
      previous = first ? [first] : opens ? [row] : [];
    }
    count += block.length;
    checkSize(input, Math.max(rows.length, count / 10));
  }
  return rows;
}

function agree(first: Cells, next: Cells): boolean {
  return (['from', 'to', 'pos', 'method', 'evidence', 'top', 'inCorpus'] as const).every(
    (column) => next[column] === undefined || keyOf(next[column]) === keyOf(first[column]),
  );
}

/** A value that is typed on every row is not always typed alike. */
function keyOf(cell: unknown): string {
  return typeof cell === 'object' ? '' : String(cell).normalize('NFKC').toLowerCase().replace(/\.$/, '');
}

function join(first: Cells, next: Cells): void {
  for (const column of LISTS) {
    const [mine = '', more] = [first[column], next[column]];
    if (more === undefined) continue;
    first[column] =
      typeof mine === 'string' && typeof more === 'string' ? `${mine}\n${more}` : [mine || [], more].flat();
  }
}

function conceptsOf(input: TableInput, row: Row<Column>, cells: Cells): (Concept | Failure)[] {
  const attempt = <Value>(given: Cells, step: () => Value): Value | Failure => {
    try {
      return step();
    } catch (error) {
      const { message, code } = reportError(error);
      return failureOf(given, rowError(input, row, message, code));
    }
  };
  if (row.fault) return [failureOf(cells, row.fault)];
  const named = isText(cells.to) ? listOf(cells.to).slice(0, TARGETS) : [];
  const concepts = (named.length > 0 ? named : [cells.to]).flatMap<Concept | Failure>((to) =>
    attempt({ ...cells, to }, () => {
      const from = typeof cells.from === 'string' ? cells.from : undefined;
      const targets: unknown[] = typeof to === 'string' ? targetLanguages(to, from) : [to];
      return targets.map((target) => parseConcept({ ...typed(cells), to: target }));
    }),
  );
  return [...new Map(concepts.map((concept) => [concept.to, concept])).values()];
}

/** Turns cells of text into the values that JSON would hold. Anything else is left for `parseConcept` to judge. */
function typed(cells: Cells): Cells {
  // An array's terms are passed on whole, as from the library.
  const terms = (text: string | string[]): string[] => (Array.isArray(text) ? text : listOf(text));
  const readers: Partial<Record<Column, (text: string | string[]) => unknown>> = {
    seeds: terms,
    not: listOf,
    pos: (text) => keyOf(String(text)),
    method: (text) => keyOf(String(text)),
    evidence: (text) => listOf(text).map(keyOf),
    top: (text) => Number(keyOf(String(text))),
    senses: (text) => listOf(text).map(parseSense),
    accept: terms,
    reject: terms,
  };
  return Object.fromEntries(
    Object.entries(cells).map(([column, cell]) => [
      column,
      column === 'inCorpus'
        ? (ANSWERS.get(keyOf(cell)) ?? cell)
        : (isText(cell) && readers[column as Column]?.(cell)) || cell,
    ]),
  );
}

function isText(cell: unknown): cell is string | string[] {
  return [cell].flat().every((item) => typeof item === 'string');
}

function checkSize(input: TableInput, concepts: number): void {
  if (concepts <= LIMITS.batchConcepts) return;
  throw new InputError(
    'limit',
    `${nameOf(input)} is over the limit of ${LIMITS.batchConcepts} concepts, counting each target language. Split it.`,
  );
}
