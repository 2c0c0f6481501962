import type { Language } from '../../text/language.ts';
import type { Span } from '../../text/tokens.ts';
import { AMOUNT, type BulletedList } from './bullets.ts';
import type { Definition } from './find-definitions.ts';
import type { List } from './find-lists.ts';
import type { Form, FormReader } from './forms.ts';
import { isContent, isWhole, TermFinder } from './term-finder.ts';
import { beforeParticle, completeSuspended, withoutParticle } from './whole-words.ts';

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
/** After a number, a word as short as "tbsp" is a measure. */
const LONGEST_UNIT = 4;

/** Turns the chunks of a list or definition into items, cues and labels. */
export class ItemReader {
  readonly forms: FormReader;
  readonly #language: Language;
  readonly #finder: TermFinder;
  readonly #words: FormReader['readWords'];

  constructor(reader: FormReader) {
    this.forms = reader;
    this.#words = reader.readWords;
    this.#language = reader.language;
    this.#finder = new TermFinder(reader);
  }

  /** A clause among the chunks ends one list and may begin another. */
  read(text: string, { chunks }: List): ItemList[] {
    const all = chunks.map((chunk) => this.#words(text, chunk));
    const suspended = chunks.some(({ start, end }) => end > start && (text[start] === '-' || text[end - 1] === '-'));
    if (suspended) completeSuspended(all, this.forms);
    let list = this.#open(all[0]!, chunks[0]!);
    const lists = [list];
    for (let at = 1; at < chunks.length - 1; at++) {
      const words = all[at]!;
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
    this.#close(list, all.at(-1)!);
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

  /** Each item stands by itself, and the nouns of the line above name their class. */
  readBulleted(text: string, { label, items }: BulletedList): ItemList {
    const words = this.#words(text, label);
    const read = items.flatMap((item) => this.#bulleted(text, item) ?? []);
    const distinct = new Map(read.map((item) => [item.form.id, item]));
    const list: ItemList = { start: 0, end: text.length, items: [...distinct.values()], cues: [], labels: [] };
    takeCue(list, words, words.length - 1, -1);
    const examples = words.findLastIndex(({ grammar }) => grammar === 'examples');
    const naming = examples > 0 ? words.slice(0, examples) : words;
    const last = this.#labelAt(naming, nextContent(naming, naming.length - 1, -1), -1);
    const nouns = naming.filter((word) => isContent(word) && this.#isNoun(word) && !word.adjective);
    const labels = this.#language.unspaced ? last : [...last.filter((form) => this.#isNoun(form)), ...nouns.slice(-2)];
    list.labels = [...new Map(labels.map((form) => [form.id, form])).values()];
    return list;
  }

  /** "2 cups of flour" and "Mehl 200 g" are both flour. */
  #bulleted(text: string, span: Span): Item | undefined {
    const { headFirst, capitalNouns, unspaced } = this.#language;
    const amount = AMOUNT.exec(text.slice(span.start, span.end).trimStart())?.[0];
    const start = amount ? text.indexOf(amount, span.start) + amount.length : span.start;
    const words = this.#words(text, { start, end: span.end });
    if (unspaced) {
      // A letter of a word may look like a particle, but an item ends where its line does.
      const short = isContent(words[0]) && words.length <= LONGEST_PHRASE.unspaced;
      return this.#inner(words) ?? (short ? this.#whole(words, words.length, ALONE) : undefined);
    }
    const figure = words.findIndex((word, at) => at > 0 && /^\p{N}/u.test(word.text));
    words.length = nextContent(words, (figure > 0 && figure >= words.length - 2 ? figure : words.length) - 1, -1) + 1;
    const [first, second] = words;
    if (!amount || !first || !second) return this.#inner(words);
    const known = this.#finder.knownPhrase(words, 0, words.length);
    if (known) return { form: known, standing: ALONE, head: null };
    const measure =
      first.text.length <= LONGEST_UNIT ||
      second.grammar ||
      /['’]$/.test(second.text) ||
      (capitalNouns && first.capital);
    const rest = measure ? words.slice(nextContent(words, /['’]$/.test(second.text) ? 2 : 1, 1)) : words;
    const edge = headFirst ? this.#finder.edge(rest, 0, 1) : this.#finder.edge(rest, rest.length - 1, -1);
    return (measure && this.#inner(rest)) || (edge && { form: edge.form, standing: BOUNDED, head: null });
  }

  #whole(words: Form[], length: number, standing: Standing): Item {
    const form = this.#finder.knownPhrase(words, 0, length) ?? this.#finder.unknownPhrase(words, 0, length);
    return { form, standing, head: null };
  }

  #isNoun({ capital, noun }: Form): boolean {
    return this.#language.capitalNouns ? capital : noun;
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
    const length = this.#language.code === 'ja' && list.items.length > 1 ? beforeParticle(words) : 0;
    if (closed) takeCue(list, words, closer, 1);
    else if (length > 1) {
      list.items.push(this.#whole(words, length, BOUNDED));
      takeCue(list, words, length, 1);
    } else this.#takeEdge(list, words, start, 1);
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
    if (edge) {
      const form = step > 0 ? withoutParticle(edge.form, words.at(first + edge.length), this.forms) : edge.form;
      // A particle ends the item, whatever follows.
      list.items.push({ form, standing: edge.bounded || form !== edge.form ? BOUNDED : CUT, head: null });
    }
    if (edge || !this.#language.unspaced) takeCue(list, words, first + step * (edge?.length ?? 0), step);
  }

  #labelAt(words: Form[], first: number, step: 1 | -1): Form[] {
    const edge = this.#finder.edge(words, first, step);
    return edge ? [edge.form] : [];
  }

  /** The nouns of the next noun phrase, passing over "a kind of". */
  #labelsAfter(words: Form[], first: number): Form[] {
    const { unspaced, kinds } = this.#language;
    let at = nextContent(words, first, 1);
    if (unspaced) return this.#labelAt(words, at, 1);
    const labels: Form[] = [];
    for (; isContent(words[at]); at++) {
      if (kinds.includes(words[at]!.key)) return [...labels, ...this.#labelsAfter(words, at + 1)];
      if (this.#isNoun(words[at]!)) labels.push(words[at]!);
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
