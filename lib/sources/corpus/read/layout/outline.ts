import type { Unit } from '../../../../common/place.ts';
import { leadOf, writeBulleted } from '../../../lists/bullets.ts';
import type { Document, Placed } from '../../document.ts';
import type { Block } from './blocks.ts';

/** A long list is cut into runs as long as a sentence's might be. They overlap, so that each leads to the next. */
const RUN = { items: 24, overlap: 4 };
/** A column often repeats a few values, which are listed once. */
const REMEMBERED_ITEMS = 1000;
const MOST_COLUMNS = 100;

/** Turns blocks into documents, and finds the lists: of items, of a column's cells, and of sibling headings. */
export class Outline {
  readonly #unit: Unit;
  readonly #firstListedHeading: number;
  #documents: Document[] = [];
  /** Those that are open, outermost first. */
  readonly #lists: List[] = [];
  readonly #headings: List[] = [];
  #table: { group: Block['group']; columns: List[]; label: string } | undefined;
  #previous = '';

  constructor(unit: Unit, firstListedHeading = 0) {
    this.#unit = unit;
    this.#firstListedHeading = firstListedHeading;
  }

  /** The last document is held back, as the lists that are still open may have to go with it. */
  add(blocks: Block[]): Document[] {
    for (const block of blocks) if (block.text) this.#add(block);
    return this.#documents.splice(0, this.#documents.length - 1);
  }

  end(blocks: Block[] = []): Document[] {
    const documents = this.add(blocks);
    for (const open of [this.#lists, this.#headings, this.#table?.columns ?? []]) closeBelow(open, -Infinity);
    return documents.concat(this.#documents);
  }

  #add(block: Block): void {
    const { kind, text, at, breaks, lists, level, group } = block;
    this.#documents.push({ text, unit: this.#unit, at, breaks, lists });
    closeBelow(this.#lists, kind === 'heading' ? 0 : level);
    if (kind === 'row') this.#addRow(block);
    else if (kind === 'item') {
      const last = this.#lists.at(-1);
      if (last?.level === level && last.group !== group) this.#lists.pop()!.close();
      this.#listAt(this.#lists, block, last?.level === level ? '' : this.#previous, 2).add(text, at);
    } else if (kind === 'heading') {
      closeBelow(this.#headings, level);
      const fewest = level < this.#firstListedHeading ? Infinity : 3;
      this.#listAt(this.#headings, block, this.#headings.at(-1)?.latest ?? '', fewest).add(text, at);
    }
    this.#previous = kind === 'row' ? '' : text;
  }

  #listAt(open: List[], { level, group }: Block, label: string, fewest: number): List {
    if (open.at(-1)?.level !== level) open.push(new List(label, fewest, this.#keep, level, group));
    return open.at(-1)!;
  }

  #addRow({ cells = [], at, group, header, labels }: Block): void {
    const first = !this.#table || this.#table.group !== group;
    // Where the format does not say, a first row with a figure in it is no header.
    const isHeader = header ?? (first && !cells.some((cell) => /^\P{L}*\p{N}\P{L}*$/u.test(cell.slice(0, 40))));
    if (first || isHeader) {
      closeBelow(this.#table?.columns ?? [], -Infinity);
      this.#table = { group, columns: [], label: this.#previous };
    }
    const { columns, label } = this.#table!;
    for (const [column, cell] of cells.slice(0, MOST_COLUMNS).entries()) {
      columns[column] ??= new List(labels?.[column] ?? (isHeader ? cell : label), 2, this.#keep);
      if (cell && !isHeader && !isSentence(cell)) columns[column].add(cell, at);
    }
  }

  readonly #keep = (list: Placed): void => {
    const document = this.#documents.at(-1)!;
    document.lists ??= [];
    document.lists.push(list);
  };
}

export async function* outlined(batches: AsyncIterable<Block[]>, unit: Unit): AsyncGenerator<Document[]> {
  const outline = new Outline(unit);
  for await (const blocks of batches) yield outline.add(blocks);
  yield outline.end();
}

function isSentence(cell: string): boolean {
  return /[。！？]$/.test(cell) || (/[.!?]$/.test(cell) && cell.split(' ', 3).length === 3);
}

function closeBelow(open: List[], level: number): void {
  while (open.length > 0 && open.at(-1)!.level > level) open.pop()!.close();
}

class List {
  readonly level: number;
  readonly group: Block['group'];
  latest = '';
  readonly #label: string;
  readonly #fewest: number;
  readonly #keep: (list: Placed) => void;
  readonly #seen = new Set<string>();
  #run: Placed[] = [];
  #unwritten = false;

  constructor(label: string, fewest: number, keep: (list: Placed) => void, level = 0, group?: Block['group']) {
    this.#label = label;
    this.#fewest = fewest;
    this.#keep = keep;
    this.level = level;
    this.group = group;
  }

  add(item: string, at: number): void {
    this.latest = item;
    const text = leadOf(item);
    if (!text || this.#seen.has(text)) return;
    if (this.#seen.size < REMEMBERED_ITEMS) this.#seen.add(text);
    this.#unwritten = true;
    if (this.#run.push({ text, at }) < RUN.items) return;
    this.close();
    this.#run = this.#run.slice(-RUN.overlap);
  }

  close(): void {
    if (!this.#unwritten || this.#run.length < this.#fewest) return;
    const leads = this.#run.map(({ text }) => text);
    this.#keep({ text: writeBulleted(this.#label, leads), at: this.#run[0]!.at });
    this.#unwritten = false;
  }
}
