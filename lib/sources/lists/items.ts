import type { Language } from '../../text/language.ts';
import type { Span } from '../../text/tokens.ts';
import type { Definition } from './find-definitions.ts';
import type { List } from './find-lists.ts';
import type { Form, FormReader } from './forms.ts';
import { isContent, isWhole, TermFinder } from './term-finder.ts';

/** How surely a stretch of text is one whole item. */
export const CUT = 0;
export const BOUNDED = 1;
export const ALONE = 2;
export type Standing = typeof CUT | typeof BOUNDED | typeof ALONE;

export interface Item {
  form: Form;
  standing: Standing;
  /** For a phrase that no dictionary has: the term to fall back on, as "cruisers" in "four cruisers". */
  head: Form | null;
}

/** Its span is that of its chunks. */
export interface ItemList extends Span {
  items: Item[];
  /** The nearest content words before and after, which often name the concept or what is done with it. */
  cues: Form[];
  /** The class that the text puts the items in: "tools such as", "and other tools", "is a tool". */
  labels: Form[];
}

/** The longest item that no dictionary has: in words, or in characters where there are no spaces. */
const LONGEST_PHRASE = { spaced: 3, unspaced: 6 };
/** How far "such" may stand before the end of the first item. */
const EXAMPLE_REACH = 5;

/** Turns the chunks of a list or definition into items, cues and labels. */
export class ItemReader {
  readonly #language: Language;
  readonly #finder: TermFinder;
  readonly #words: FormReader['readWords'];

  constructor(reader: FormReader) {
    this.#words = reader.readWords;
    this.#language = reader.language;
    this.#finder = new TermFinder(reader);
  }

  /** A clause among the chunks ends one list and may begin another. */
  read(text: string, { chunks }: List): ItemList[] {
    let list = this.#open(this.#words(text, chunks[0]!), chunks[0]!);
    const lists = [list];
    for (let at = 1; at < chunks.length - 1; at++) {
      const words = this.#words(text, chunks[at]!);
      const item = this.#inner(words);
      list.end = chunks[at]!.end;
      if (item && words[0]!.grammar !== 'examples') {
        list.items.push(item);
        continue;
      }
      if (item) {
        // In "tools, such as saws, ..." what came before is the class.
        list = {
          start: chunks[at - 1]!.start,
          end: list.end,
          items: [item],
          cues: [],
          labels: list.items.splice(-1).map(({ form }) => form),
        };
      } else {
        this.#close(list, words);
        list = this.#open(words, chunks[at]!);
      }
      lists.push(list);
    }
    list.end = chunks.at(-1)!.end;
    this.#close(list, this.#words(text, chunks.at(-1)!));
    return lists.filter(({ items, labels }) => items.length > (labels.length > 0 ? 0 : 1));
  }

  /** "A chisel is a cutting tool" is a list of one, with labels. */
  readDefinition(text: string, { subject, predicate, start, end }: Definition): ItemList[] {
    const item = this.#inner(this.#words(text, subject));
    if (!item || item.standing === CUT) return [];
    const words = this.#words(text, predicate);
    const labels = this.#language.unspaced ? this.#labelAt(words, words.length - 1, -1) : this.#labelsAfter(words, 0);
    return labels.length > 0
      ? [{ start, end, items: [{ form: item.form, standing: BOUNDED, head: null }], cues: [], labels }]
      : [];
  }

  #open(words: Form[], { start, end }: Span): ItemList {
    const list: ItemList = { start, end, items: [], cues: [], labels: [] };
    this.#takeEdge(list, words, words.length - 1, -1);
    const examples = words.findLastIndex(({ grammar }) => grammar === 'examples');
    if (examples >= 0 && words.length - examples <= EXAMPLE_REACH) {
      list.labels = this.#labelAt(words, nextContent(words, examples, -1), -1);
    }
    return list;
  }

  #close(list: ItemList, words: Form[]): void {
    const { unspaced } = this.#language;
    const start = unspaced ? 0 : nextContent(words, 0, 1);
    const closer = words.findIndex(({ grammar }) => grammar === 'closer');
    const closed = closer >= 0 && closer <= start;
    if (closed) takeCue(list, words, closer, 1);
    else this.#takeEdge(list, words, start, 1);
    if (closed || (closer >= 0 && unspaced)) list.labels.push(...this.#labelsAfter(words, closer));
  }

  /** Undefined for a clause. */
  #inner(words: Form[]): Item | undefined {
    const { unspaced, headFirst } = this.#language;
    const start = unspaced ? 0 : nextContent(words, 0, 1);
    const length = words.length - start;
    if (length === 0) return undefined;
    let standing: Standing = ALONE;
    for (let at = 0; at < start; at++) {
      if (words[at]!.grammar === 'closer') return undefined;
      if (words[at]!.grammar !== 'article') standing = CUT;
    }
    if (length === 1) return isWhole(words[start]!) ? { form: words[start]!, standing, head: null } : undefined;
    const known = this.#finder.knownPhrase(words, start, words.length);
    if (known) return { form: known, standing, head: null };

    const content = words.slice(start);
    const named = content.every((word) => this.#finder.isName(word));
    // "Oil of cloves" may be a term, where "cloves were sold at" is not.
    const linked = length === 3 && !unspaced && !isContent(content[1]) && isContent(content[2]);
    const short = length <= (unspaced ? LONGEST_PHRASE.unspaced : LONGEST_PHRASE.spaced);
    if (!named && !(standing === ALONE && short && (linked || content.every(isContent)))) return undefined;
    const form = this.#finder.unknownPhrase(words, start, words.length);
    if (named) return { form, standing, head: null };
    const head =
      headFirst || linked ? this.#finder.edge(words, start, 1) : this.#finder.edge(words, words.length - 1, -1);
    return { form, standing, head: head?.form ?? null };
  }

  /** Adds the item beside the joint, and the cue beyond it. */
  #takeEdge(list: ItemList, words: Form[], first: number, step: 1 | -1): void {
    const edge = this.#finder.edge(words, first, step);
    if (edge) list.items.push({ form: edge.form, standing: edge.bounded ? BOUNDED : CUT, head: null });
    if (edge || !this.#language.unspaced) takeCue(list, words, first + step * (edge?.length ?? 0), step);
  }

  #labelAt(words: Form[], first: number, step: 1 | -1): Form[] {
    const edge = this.#finder.edge(words, first, step);
    return edge ? [edge.form] : [];
  }

  /** The nouns of the next noun phrase, passing over "a kind of". */
  #labelsAfter(words: Form[], first: number): Form[] {
    const { unspaced, kinds, capitalNouns } = this.#language;
    let at = nextContent(words, first, 1);
    if (unspaced) return this.#labelAt(words, at, 1);
    const labels: Form[] = [];
    for (; isContent(words[at]); at++) {
      const { key, capital, noun } = words[at]!;
      if (kinds.includes(key)) return [...labels, ...this.#labelsAfter(words, at + 1)];
      if (capitalNouns ? capital : noun) labels.push(words[at]!);
    }
    return labels;
  }
}

function nextContent(words: Form[], from: number, step: 1 | -1): number {
  let at = from;
  while (words[at]?.grammar) at += step;
  return at;
}

function takeCue({ cues }: ItemList, words: Form[], from: number, step: 1 | -1): void {
  const cue = words[nextContent(words, from, step)];
  if (cue) cues.push(cue);
}
