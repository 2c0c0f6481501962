import { type Block, row } from '../layout/blocks.ts';

/** As in HTML. */
const MOST_SPANNED = 1000;

/** Gathers a table's rows. A cell that holds several blocks is page layout, and those go on as they are. */
export class HtmlTable {
  readonly #group: number;
  readonly #emit: (block: Block) => void;
  /** By column: how many more rows a cell above covers. */
  #covered: number[] = [];
  #cells: (Block | undefined)[] = [];
  #cell: { column: number; blocks: number } | undefined;
  #headings = true;

  constructor(group: number, emit: (block: Block) => void) {
    this.#group = group;
    this.#emit = emit;
  }

  openCell(tag: string, { colspan, rowspan }: Record<string, string>): void {
    while (this.#covered[this.#cells.length]) this.#cells.push(undefined);
    this.#cell = { column: this.#cells.length, blocks: 0 };
    this.#headings &&= tag === 'th';
    const columns = this.#cells.length < MOST_SPANNED ? Math.min(MOST_SPANNED, Number(colspan) || 1) : 1;
    for (let left = Math.max(1, columns); left > 0; left--) {
      this.#covered[this.#cells.length] = Number(rowspan) || 1;
      this.#cells.push(undefined);
    }
  }

  add(block: Block): void {
    const cell = this.#cell;
    if (cell && cell.blocks++ === 0 && block.kind !== 'row') {
      this.#cells[cell.column] = block;
      return;
    }
    const held = cell && this.#cells[cell.column];
    if (held) {
      this.#cells[cell.column] = undefined;
      this.#emit(held);
    }
    this.#emit(block);
  }

  endRow(): void {
    const first = this.#cells.find(Boolean);
    const texts = this.#cells.map((cell) => cell?.text ?? '');
    if (first) this.#emit(row(texts, first.at, this.#group, this.#headings || undefined));
    this.#covered = this.#covered.map((rows) => Math.max(0, rows - 1));
    [this.#cells, this.#cell, this.#headings] = [[], undefined, true];
  }
}
