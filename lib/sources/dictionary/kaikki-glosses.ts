import * as v from 'valibot';
import { obtain } from '../../common/obtain.ts';
import { openLexicon } from '../../lexicon/open.ts';
import type { LanguageCode } from '../../text/language.ts';
import { isTerm } from './cells.ts';
import { plainSpellings, wiktionaryNames } from './spelling.ts';
import type { Languages, Pair } from './types.ts';

const texts = v.optional(v.array(v.string()));
const SenseSchema = v.object({ glosses: texts, tags: texts, links: v.optional(v.array(v.array(v.string()))) });
const EntrySchema = v.object({ word: v.string(), lang: v.string(), pos: v.string(), senses: v.array(SenseSchema) });

const WORD_CLASSES = ['noun', 'name', 'verb', 'adj', 'adv'];
/** These senses point to another word, or are out of use. */
const UNUSED = /^(form-of|alt-of|misspelling|obsolete|archaic|abbreviation)$/;
/** These are no one's first choice as a translation. */
const MARKED =
  /^(slang|colloquial|informal|vulgar|derogatory|offensive|humorous|dated|rare|uncommon|poetic|literary|dialectal|regional|figuratively)$/;
/** After that many, a gloss's place in its entry says little. */
const PLACES = 10;
const BLOCK = 10_000;

/**
 * English Wiktionary lists translations only under English words. Other words have glosses, of which those that are
 * English terms are kept. They are held back, so that an English word's plainest translation comes first.
 */
export class Glosses {
  readonly #languages: Languages;
  readonly #foreign: LanguageCode | undefined;
  readonly #byRank = new Map<number, Pair[]>();

  constructor({ from, to }: Languages) {
    this.#languages = { from, to };
    this.#foreign = from === 'en' ? to : to === 'en' ? from : undefined;
  }

  read(entry: unknown): void {
    const foreign = this.#foreign;
    // Other editions name the language in their own, and write their glosses in it.
    if (!foreign || !wiktionaryNames(foreign).includes((entry as { lang: string }).lang)) return;
    if (!v.is(EntrySchema, entry) || !WORD_CLASSES.includes(entry.pos)) return;
    const words = plainSpellings(entry.word, foreign).filter(isTerm);
    const seen = new Set<string>();
    for (const sense of entry.senses) {
      if (sense.tags?.some((tag) => UNUSED.test(tag))) continue;
      const offset = sense.tags?.some((tag) => MARKED.test(tag)) ? PLACES + 1 : 0;
      for (const gloss of termsIn(sense).filter((term) => !seen.has(term))) {
        const pairs = obtain(this.#byRank, offset + Math.min(seen.size, PLACES), () => []);
        for (const word of words) pairs.push(this.#languages.from === 'en' ? [gloss, word] : [word, gloss]);
        seen.add(gloss);
      }
    }
  }

  *blocks(): Generator<Pair[]> {
    for (const [, pairs] of [...this.#byRank].sort(([a], [b]) => a - b)) {
      for (let at = 0; at < pairs.length; at += BLOCK) yield pairs.slice(at, at + BLOCK);
    }
  }
}

/** "pear (fruit); pear tree" has two. "A large, edible fish" has none, since not all that its commas part is a term. */
function termsIn({ glosses = [], links = [] }: v.InferOutput<typeof SenseSchema>): string[] {
  const isEnglishTerm = (text: string): boolean =>
    isTerm(text) &&
    (/^\p{L}[\p{L}'-]*$/u.test(text) ||
      links.some(([linked]) => linked === text) ||
      openLexicon().vocabulary('en').find(text).length > 0);
  // A subsense repeats the glosses above it.
  let gloss = (glosses.at(-1) ?? '').slice(0, 2000);
  for (let depth = 0; depth < 3; depth++) gloss = gloss.replace(/\([^()]*\)|\[[^[\]]*\]/g, '');
  return gloss.split(';').flatMap((clause) => {
    const parts = clause.split(/,(?!\d)/).map((part) =>
      part
        .trim()
        .replace(/^(an?|the|to) |\.$/gi, '')
        .trim(),
    );
    return parts.every(isEnglishTerm) ? parts : [];
  });
}
