import { obtain } from '../../../common/obtain.ts';
import { fold } from '../../../text/fold.ts';
import type { Language } from '../../../text/language.ts';
import { tokensOf } from '../../../text/tokens.ts';

/** What patterns are made of: a word, a whole concept term, or a run of punctuation. */
export interface Unit {
  key: string;
  /** Its length in the unit of `Lim`: words, or characters in scripts without spaces. Punctuation has none. */
  size: number;
  start: number;
  end: number;
  /** It is one of the concept's terms. */
  member: boolean;
}

export interface UnitReader {
  units(text: string): Unit[];
  /** What a slot that holds this term has for a key. */
  keyOf(term: string): string;
  /** What stands between the keys of a term's words. */
  space: string;
}

/** A concept term becomes one unit, so that it fills a slot even where it is longer than `Lim`. */
export function unitReader(language: Language, members: string[]): UnitReader {
  const space = language.unspaced ? '' : ' ';
  const folded = new Map<string, string>();
  const foldOnce = (word: string): string => obtain(folded, word, () => fold(word, language.code));

  const split = (text: string): Unit[] => {
    const units: Unit[] = [];
    const addPunctuation = (start: number, end: number): void => {
      const key = text.slice(start, end).replace(/\s+/g, '').replaceAll('’', "'");
      if (key) units.push({ key, size: 0, start, end, member: false });
    };
    let at = 0;
    for (const { text: word, start, end } of tokensOf(text, language).filter((token) => token.isWord)) {
      addPunctuation(at, start);
      units.push({ key: foldOnce(word), size: language.unspaced ? [...word].length : 1, start, end, member: false });
      at = end;
    }
    addPunctuation(at, text.length);
    return units;
  };

  const keyOf = (term: string): string => {
    const units = split(term);
    const words = units.slice(units.findIndex(isWord), units.findLastIndex(isWord) + 1);
    return words.map(({ key }) => key).join(space);
  };

  const keys = new Set(members.map(keyOf));
  const beginnings = new Set([...keys].flatMap((key) => Array.from(key.split(''), (_, i) => key.slice(0, i + 1))));
  const units = (text: string): Unit[] => {
    const plain = split(text);
    const joined: Unit[] = [];
    for (let first = 0; first < plain.length; first++) {
      let unit = plain[first]!;
      let { key, size } = unit;
      for (let last = first; beginnings.has(key); ) {
        if (keys.has(key))
          [unit, first] = [{ key, size, start: unit.start, end: plain[last]!.end, member: true }, last];
        const next = plain[++last];
        if (!next) break;
        key += space + next.key;
        size += next.size;
      }
      joined.push(unit);
    }
    return joined;
  };
  return { units, keyOf, space };
}

export function isWord(unit: Unit): boolean {
  return unit.size > 0;
}
