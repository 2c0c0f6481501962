import { Parser } from 'htmlparser2';
import { InputError } from '../../../../common/errors.ts';
import { LIMITS } from '../../../../common/limits.ts';
import type { LanguageCode } from '../../../../text/language.ts';
import { MARKER } from '../../../lists/bullets.ts';
import { append } from '../../document.ts';
import { type Block, paragraph } from '../layout/blocks.ts';
import { layOut } from '../layout/plain.ts';
import { DOCUMENT_CHARACTERS } from '../pieces.ts';
import { HtmlTable } from './html-table.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));

const UNSEEN = names('script style template noscript svg math iframe object canvas rt rp nav button textarea');
const UNSEEN_ROLES = names('navigation contentinfo search menu menubar');
const BLOCKS = names(
  'address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu ol option p pre section select summary table td th title tr ul',
);
const LISTS = names('ul ol dl menu select');
const ITEMS = names('li dt option');

/** An open element, with what it inherits. */
interface Scope {
  tag: string;
  unseen: boolean;
  inArticle: boolean;
  preformatted: boolean;
  /** How many lists it lies in, and the innermost. */
  level: number;
  list?: number;
  /** Only an item's first text is the item. The rest describes it. */
  item?: { named: boolean };
  heading?: number;
  table?: HtmlTable;
}

export interface HtmlOptions {
  language?: LanguageCode;
  /** For HTML that was made from another format: `data-line` attributes give the lines, or else blocks are counted. */
  numbering?: 'attribute' | 'count';
}

/** Reads HTML into blocks, a piece at a time. */
class HtmlReader {
  readonly #name: string;
  readonly #options: HtmlOptions;
  readonly #parser = new Parser({
    onopentag: (tag, attributes) => this.#open(tag, attributes),
    onclosetag: () => this.#close(),
    ontext: (text) => this.#text(text),
  });
  readonly #scopes: Scope[] = [{ tag: '', unseen: false, inArticle: false, preformatted: false, level: 0 }];
  readonly #blocks: Block[] = [];
  #block: Block | undefined;
  /** The white space that is owed before the next text. */
  #space = '';
  #line = 1;
  #count = 0;
  #groups = 0;

  constructor(name: string, options: HtmlOptions) {
    this.#name = name;
    this.#options = options;
  }

  write(html: string): Block[] {
    for (let start = 0, end = 0; start < html.length; start = end) {
      end = html.indexOf('\n', start) + 1 || html.length;
      this.#parser.write(html.slice(start, end));
      if (html[end - 1] === '\n') this.#line++;
    }
    return this.#blocks.splice(0);
  }

  end(): Block[] {
    this.#parser.end();
    this.#endBlock();
    return this.#blocks.splice(0);
  }

  #open(tag: string, attributes: Record<string, string>): void {
    if (this.#scopes.length > LIMITS.nesting) {
      throw new InputError('limit', `${this.#name} has elements nested over the limit of ${LIMITS.nesting} deep.`);
    }
    if (BLOCKS.has(tag)) this.#endBlock();
    const outer = this.#scopes.at(-1)!;
    const scope = { ...outer, tag, unseen: outer.unseen || isUnseen(tag, attributes, outer) };
    this.#scopes.push(scope);
    if (this.#options.numbering === 'attribute') this.#line = Number(attributes['data-line']) || this.#line;
    if (scope.unseen) return;
    if (tag === 'br') this.#space += '\n';
    else if (tag === 'pre') scope.preformatted = true;
    else if (tag === 'article' || tag === 'main') scope.inArticle = true;
    else if (LISTS.has(tag)) Object.assign(scope, { level: scope.level + 1, list: ++this.#groups, item: undefined });
    else if (ITEMS.has(tag)) Object.assign(scope, { level: scope.level || 1, item: { named: false } });
    else if (/^h[1-6]$/.test(tag)) scope.heading = Number(tag[1]);
    else if (tag === 'table') scope.table = new HtmlTable(++this.#groups, (block) => this.#emit(block, outer));
    else if (tag === 'td' || tag === 'th') scope.table?.openCell(tag, attributes);
  }

  #close(): void {
    const { tag, table } = this.#scopes.at(-1)!;
    if (BLOCKS.has(tag)) this.#endBlock();
    if (tag === 'tr' || tag === 'table') table?.endRow();
    if (this.#scopes.length > 1) this.#scopes.pop();
  }

  #text(raw: string): void {
    const { unseen, preformatted } = this.#scopes.at(-1)!;
    if (unseen) return;
    const spaced = (preformatted ? raw.replaceAll('\r', '') : raw.replace(/\s+/g, ' ')).replace(/[\u00ad\u200b]/g, '');
    const text = spaced.trim();
    const before = text ? spaced.slice(0, spaced.indexOf(text)) : spaced;
    if (preformatted || !this.#space) this.#space += before;
    if (!text) return;
    if (this.#block && this.#space && this.#block.text.length > DOCUMENT_CHARACTERS / 2) this.#endBlock();
    const counted = this.#options.numbering === 'count';
    if (this.#block) append(this.#block, this.#space, { text, at: counted ? this.#count : this.#line });
    else this.#block = paragraph(text, counted ? ++this.#count : this.#line);
    this.#space = spaced.slice(before.length + text.length);
  }

  #endBlock(): void {
    const [block, scope] = [this.#block, this.#scopes.at(-1)!];
    this.#block = undefined;
    this.#space = '';
    if (!block) return;
    const { item, heading, level, list } = scope;
    if (item && !item.named) {
      item.named = true;
      this.#emit({ ...block, kind: 'item', level, group: list }, scope);
    } else if (heading && level === 0) this.#emit({ ...block, kind: 'heading', level: heading }, scope);
    else if (!block.text.includes('\n') && !MARKER.test(block.text)) this.#emit({ ...block, level }, scope);
    else {
      // The author laid it out by hand, with line breaks or typed bullets.
      for (const part of layOut(block, this.#options.language))
        this.#emit({ ...part, level: part.level + level }, scope);
    }
  }

  #emit(block: Block, { table }: Scope): void {
    if (table) table.add(block);
    else this.#blocks.push(block);
  }
}

export async function* htmlBlocks(
  pieces: AsyncIterable<string> | Iterable<string>,
  name: string,
  options: HtmlOptions,
): AsyncGenerator<Block[]> {
  const reader = new HtmlReader(name, options);
  for await (const piece of pieces) yield reader.write(piece);
  yield reader.end();
}

/** What is no part of the page's text: besides scripts and menus, code and the marks of footnotes. */
function isUnseen(tag: string, attributes: Record<string, string>, outer: Scope): boolean {
  if (UNSEEN.has(tag) || UNSEEN_ROLES.has(attributes.role ?? '')) return true;
  if (tag === 'footer') return !outer.inArticle;
  return (tag === 'code' && outer.preformatted) || (tag === 'a' && outer.tag === 'sup');
}
