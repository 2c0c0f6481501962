import { InputError } from '../../../common/errors.ts';
import { obtain } from '../../../common/obtain.ts';
import { type ReadOptions, readPage } from './documents.ts';
import { HTML_NAME } from './format.ts';
import type { Input } from './inputs.ts';
import type { Block } from './layout/blocks.ts';
import { Boilerplate } from './layout/boilerplate.ts';

/** How many of a site's pages are read beforehand, to see what they share. */
const SAMPLED_PAGES = 16;
/** A larger file is a book, and is not held in memory. */
const LARGEST_PAGE = 2e6;

/** The HTML pages of one folder that was added are a site, and so are those that were named one by one. */
export class Sites {
  readonly #pages = new Map<string, Input[]>();
  readonly #boilerplate = new Map<string, Promise<Boilerplate>>();
  readonly #options: ReadOptions;

  constructor(inputs: Input[], options: ReadOptions) {
    for (const input of inputs.filter(isPage)) obtain(this.#pages, siteOf(input), () => []).push(input);
    this.#options = options;
  }

  boilerplateOf(input: Input): Promise<Boilerplate> | undefined {
    const pages = isPage(input) ? this.#pages.get(siteOf(input))! : [];
    return pages.length > 1 ? obtain(this.#boilerplate, siteOf(input), () => this.#sample(pages)) : undefined;
  }

  async #sample(pages: Input[]): Promise<Boilerplate> {
    const step = Math.ceil(pages.length / SAMPLED_PAGES);
    const sample: Block[][] = [];
    for (const { path } of pages.filter((_, at) => at % step === 0)) {
      const batches: Block[][] = [];
      try {
        for await (const blocks of readPage(path, this.#options)) batches.push(blocks);
        sample.push(batches.flat());
      } catch (error) {
        // It is met again when the page's turn comes.
        if (!(error instanceof InputError)) throw error;
      }
    }
    return new Boilerplate(sample);
  }
}

function isPage({ path, bytes = Infinity }: Input): boolean {
  return HTML_NAME.test(path) && bytes <= LARGEST_PAGE;
}

function siteOf({ inFolder, root }: Input): string {
  return inFolder ? root! : '';
}
