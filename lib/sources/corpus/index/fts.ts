import { type Database, firstValue } from '../../../platform/sqlite.ts';
import { MOST_IDS } from './hits.ts';

/** Terms gathered in memory before they are written. Far above the default, which spends most of its time merging. */
const PENDING_BYTES = 32 << 20;

/** An FTS5 table that keeps no text and no statistics for ranking. */
export function ftsSchema(table: string): string {
  return `CREATE VIRTUAL TABLE ${table} USING fts5(text, content='', columnsize=0, tokenize='ascii');
    INSERT INTO ${table}(${table}, rank) VALUES ('hashsize', ${PENDING_BYTES}), ('automerge', 12)`;
}

export interface FtsSearch {
  count(expression: string): number;
  /** Every id, a bounded number at a time. */
  pages(expression: string): Generator<number[]>;
}

/** Each statement gives one row, as crossing into JavaScript costs far more than finding a match. */
export function ftsSearch(database: Database, table: string): FtsSearch {
  const matching = `FROM ${table} WHERE ${table} MATCH ?`;
  const counter = database.prepare(`SELECT count(*) ${matching}`);
  const pager = database.prepare(
    `SELECT json_group_array(rowid) FROM (SELECT rowid ${matching} AND rowid > CAST(? AS INTEGER) LIMIT ${MOST_IDS})`,
  );
  const count = (expression: string): number => firstValue(counter, expression);
  const page = (expression: string, after: number): number[] => JSON.parse(firstValue(pager, expression, after));

  function* pages(expression: string): Generator<number[]> {
    let ids: number[] = [];
    do {
      ids = page(expression, ids.at(-1) ?? -1);
      yield ids;
    } while (ids.length === MOST_IDS);
  }

  return { count, pages };
}
