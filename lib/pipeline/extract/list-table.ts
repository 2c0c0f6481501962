import type { Form } from './forms.ts';
import type { ItemList, Standing } from './items.ts';

/** Several numbers for each row. Row `r` has `values[starts[r]]` up to `values[starts[r + 1]]`. */
export interface Rows {
  starts: number[];
  values: number[];
}

/**
 * Lists, a row each, in columns: a concept has ten thousand, and as objects they cost more to keep than to find.
 * Items, heads, cues and labels are places in `forms`.
 */
export interface ListTable {
  forms: Form[];
  sentences: string[];
  marked: boolean[];
  /** The key of the probe whose sample the list is part of. */
  probes: (string | null)[];
  items: Rows;
  cues: Rows;
  labels: Rows;
  /** These two run beside `items.values`. */
  standings: Standing[];
  heads: number[];
}

export const NO_HEAD = -1;

export class ListTableWriter {
  readonly table: ListTable = {
    forms: [],
    sentences: [],
    marked: [],
    probes: [],
    items: emptyRows(),
    cues: emptyRows(),
    labels: emptyRows(),
    standings: [],
    heads: [],
  };
  readonly #places = new Map<Form, number>();

  add({ items, cues, labels }: ItemList, sentence: string, marked: boolean, probe: string | null): void {
    const { table } = this;
    table.sentences.push(sentence);
    table.marked.push(marked);
    table.probes.push(probe);
    for (const { form, standing, head } of items) {
      table.items.values.push(this.#placeOf(form));
      table.standings.push(standing);
      table.heads.push(head ? this.#placeOf(head) : NO_HEAD);
    }
    for (const cue of cues) table.cues.values.push(this.#placeOf(cue));
    for (const label of labels) table.labels.values.push(this.#placeOf(label));
    endRow(table.items);
    endRow(table.cues);
    endRow(table.labels);
  }

  #placeOf(form: Form): number {
    let place = this.#places.get(form);
    if (place === undefined) {
      place = this.table.forms.push(form) - 1;
      this.#places.set(form, place);
    }
    return place;
  }
}

function emptyRows(): Rows {
  return { starts: [0], values: [] };
}

function endRow({ starts, values }: Rows): void {
  starts.push(values.length);
}
