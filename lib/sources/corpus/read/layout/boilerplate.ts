import { obtain } from '../../../../common/obtain.ts';
import { idOf } from '../../../lists/ids.ts';
import type { Block } from './blocks.ts';

const FEWEST_PAGES = 3;
const LEAST_SHARE = 0.6;
/** Pages that share more prose than this are versions of one text, and each must keep its own. */
const MOST_PROSE = 1500;

/** A paragraph, or a whole list or table: one item such as "salt" may be on most pages, and still be content. */
interface Part {
  key: number;
  blocks: Block[];
}

/** The menus, footers and notices that repeat over a site's pages. The first page that has one keeps it. */
export class Boilerplate {
  readonly #common = new Set<number>();
  readonly #keepers = new Map<number, number>();

  constructor(sample: Block[][]) {
    const pages = new Map(sample.map(partsOf).map((parts) => [keyOfPage(parts), parts]));
    const counts = new Map<number, number>();
    for (const parts of pages.values()) {
      for (const key of new Set(parts.map((part) => part.key))) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const least = Math.max(FEWEST_PAGES, LEAST_SHARE * pages.size);
    for (const [key, count] of counts) if (count >= least) this.#common.add(key);
  }

  async *strip(page: AsyncIterable<Block[]>): AsyncGenerator<Block[]> {
    const batches: Block[][] = [];
    for await (const blocks of page) batches.push(blocks);
    yield this.#strip(batches.flat());
  }

  #strip(page: Block[]): Block[] {
    if (this.#common.size === 0) return page;
    const parts = partsOf(page);
    // By its text, so that a copy of a page is still the same document.
    const own = keyOfPage(parts);
    const repeats = new Set(
      parts.filter(
        ({ key, blocks }) =>
          this.#common.has(key) && !isLabel(blocks[0]!) && obtain(this.#keepers, key, () => own) !== own,
      ),
    );
    const prose = [...repeats].flatMap(({ blocks }) => blocks).filter(({ kind }) => kind === 'paragraph');
    if (prose.reduce((sum, { text }) => sum + text.length, 0) > MOST_PROSE) return page;
    return parts.flatMap((part) => (repeats.has(part) ? [] : part.blocks));
  }
}

function partsOf(page: Block[]): Part[] {
  const runs: Block[][] = [];
  for (const [at, block] of page.entries()) {
    const before = page[at - 1];
    const listed = block.kind === 'item' || block.kind === 'row';
    if (listed && before?.kind === block.kind && (before.group === block.group || before.level !== block.level)) {
      runs.at(-1)!.push(block);
    } else runs.push([block]);
  }
  return runs.map((blocks) => ({ blocks, key: idOf(blocks.map(({ text }) => text).join('\n')) }));
}

function keyOfPage(parts: Part[]): number {
  return idOf(parts.map(({ key }) => key).join());
}

/** "Ingredients" is on every page, above another list each time. */
function isLabel({ kind, text }: Block): boolean {
  return kind === 'heading' || (kind === 'paragraph' && /[:：]$/.test(text));
}
