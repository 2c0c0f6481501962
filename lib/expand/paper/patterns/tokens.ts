import { obtain } from '../../../common/obtain.ts';
import { fold } from '../../../text/fold.ts';
import type { Language } from '../../../text/language.ts';
import { type Word, wordsOf } from '../../../text/words.ts';

/** A word, a whole concept term, or a run of punctuation. */
export interface Token {
  key: string;
  /** Its length in the unit of `Lim`: words, or characters in scripts without spaces. Punctuation has none. */
  size: number;
  start: number;
  end: number;
  /** It is one of the concept's terms. */
  member: boolean;
}

export interface Tokenizer {
  tokens(text: string): Token[];
  /** What a slot that holds this term has for a key. */
  keyOf(term: string): string;
  /** What stands between the keys of a term's words. */
  space: string;
}

/** A concept term becomes one token, so that it fills a slot even where it is longer than `Lim`. */
export function tokenizer(language: Language, members: string[]): Tokenizer {
  const space = language.unspaced ? '' : ' ';
  const folded = new Map<string, string>();
  const foldOnce = (word: string): string => obtain(folded, word, () => fold(word, language.code));

  const split = (text: string): Token[] => {
    const tokens: Token[] = [];
    const addPunctuation = (start: number, end: number): void => {
      const key = text.slice(start, end).replace(/\s+/g, '').replaceAll('’', "'");
      if (key) tokens.push({ key, size: 0, start, end, member: false });
    };
    let at = 0;
    for (const { text: word, start, end } of joinHyphenated(wordsOf(text, language), text)) {
      addPunctuation(at, start);
      tokens.push({ key: foldOnce(word), size: language.unspaced ? [...word].length : 1, start, end, member: false });
      at = end;
    }
    addPunctuation(at, text.length);
    return tokens;
  };

  const keyOf = (term: string): string => {
    const tokens = split(term);
    const words = tokens.slice(tokens.findIndex(isWord), tokens.findLastIndex(isWord) + 1);
    return words.map(({ key }) => key).join(space);
  };

  const keys = new Set(members.map(keyOf));
  const beginnings = new Set([...keys].flatMap((key) => Array.from(key.split(''), (_, i) => key.slice(0, i + 1))));
  const tokens = (text: string): Token[] => {
    const plain = split(text);
    const joined: Token[] = [];
    for (let first = 0; first < plain.length; first++) {
      let token = plain[first]!;
      let { key, size } = token;
      for (let last = first; beginnings.has(key); ) {
        if (keys.has(key))
          [token, first] = [{ key, size, start: token.start, end: plain[last]!.end, member: true }, last];
        const next = plain[++last];
        if (!next) break;
        key += space + next.key;
        size += next.size;
      }
      joined.push(token);
    }
    return joined;
  };
  return { tokens, keyOf, space };
}

export function isWord(token: Token): boolean {
  return token.size > 0;
}

/** The paper's lists keep "grand-père" whole, so a hyphen between two words is no boundary. */
function joinHyphenated(words: Word[], text: string): Word[] {
  const joined: Word[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (last && last.end + 1 === word.start && '-‐'.includes(text[last.end]!)) {
      joined[joined.length - 1] = { text: text.slice(last.start, word.end), start: last.start, end: word.end };
    } else joined.push(word);
  }
  return joined;
}
