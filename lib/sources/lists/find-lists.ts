import { obtain } from '../../common/obtain.ts';
import { hashOf } from '../../common/random.ts';
import { isDigit } from '../../text/characters.ts';
import type { Language } from '../../text/language.ts';
import type { Span } from '../../text/tokens.ts';
import { chunkBetween, headBefore, isEmpty, tailAfter } from './chunks.ts';
import { afterPreposition, dropRepeated, type Prepositions, prepositionsOf } from './prepositions.ts';

/**
 * A run of short stretches of text joined by separators or conjunctions.
 * In "He plays the oboe, viola and harp well." the chunks are "He plays the oboe", "viola" and "harp well".
 */
export interface List extends Span {
  /** The first and last may hold words that are no part of an item. */
  chunks: Span[];
  /** Whether a conjunction or a list-only separator shows that it is a list, and not commas alone. */
  marked: boolean;
}

interface Syntax {
  joint: RegExp;
  /** The hashes of the words that open a clause. */
  clauseWords: Set<number>;
  prepositions: Prepositions;
  /** The longest chunk. */
  longest: number;
}

const LONGEST = { spaced: 44, logographic: 12, unspaced: 24 };
/** Longer runs are cut, so that no input makes one list cost more than this. */
const MOST_CHUNKS = 60;

const syntaxes = new Map<Language, Syntax>();

/** Finds every list in linear time. It knows no words but conjunctions: `ItemReader` decides what the items are. */
export function findLists(text: string, language: Language): List[] {
  const { joint, clauseWords, prepositions, longest } = obtain(syntaxes, language, () => syntaxOf(language));
  const lists: List[] = [];
  let inner: Span[] = [];
  let [floor, first, last] = [0, -1, 0];
  let [marked, separated, complete] = [false, false, false];

  const close = (next: number): void => {
    if (first < 0 || (!marked && inner.length === 0)) return;
    const tail = tailAfter(text, last, next, longest, language);
    inner.push(tail);
    const repeated = dropRepeated(text, inner, prepositions);
    if (!language.unspaced && countItems(text, inner, clauseWords) < (marked ? 1 : 2)) return;
    const before = headBefore(text, floor, first, longest, language);
    const head = repeated === undefined ? before : afterPreposition(text, before, repeated, prepositions);
    const enough = inner.length > 1 || !isEmpty(head);
    const chunks = [head, ...inner];
    if (language.unspaced ? chunks.filter((chunk) => !isEmpty(chunk)).length > 1 : enough)
      lists.push({ chunks, marked, start: head.start, end: tail.end });
  };

  joint.lastIndex = 0;
  for (let match = joint.exec(text); match; match = joint.exec(text)) {
    const conjunction = match[1] !== undefined || match[2] !== undefined;
    // What follows "a, b and c," is the rest of the sentence.
    const goesOn = first >= 0 && inner.length < MOST_CHUNKS && (conjunction || !complete);
    const chunk = goesOn ? chunkBetween(text, last, match.index, longest) : undefined;
    if (chunk === undefined) {
      close(match.index);
      inner = [];
      floor = last;
      first = match.index;
      marked = false;
      separated = false;
    } else inner.push(chunk);
    complete = conjunction && separated && !language.unspaced;
    separated ||= !conjunction;
    marked ||= conjunction || text[match.index] === '、';
    last = joint.lastIndex;
  }
  close(text.length);
  return lists;
}

/** Most commas and conjunctions join clauses, which their function words give away: "and he", ", which was,". */
function countItems(text: string, chunks: Span[], clauseWords: Set<number>): number {
  let items = 0;
  for (const { start, end } of chunks) {
    let at = start;
    while (at < end && isDigit(text.charCodeAt(at))) at++;
    if (at === end) continue;
    while (at < end && text.charCodeAt(at) !== 32) at++;
    if (!clauseWords.has(hashOf(text, start, at))) items++;
  }
  return items;
}

function syntaxOf(language: Language): Syntax {
  const { conjunctions, separators, unspaced, frequent, articles, etcetera, examples } = language;
  const anyOf = [...conjunctions]
    .sort((a, b) => b.length - a.length)
    .map((word) => {
      const bare = word.replace('+', '').replace(/[./]/g, '\\$&');
      if (unspaced) return ` ?${bare} ?`;
      return word.startsWith('+') ? `${bare} ` : word.endsWith('+') ? ` ${bare}` : ` ${bare} `;
    })
    .join('|');
  // A comma before a digit belongs to a number, or to a name such as "1,3-butadiene".
  const separator = `(?:[,;](?!\\d)${separators ? `|[${separators}]` : ''})`;
  const harmless = [...articles, ...etcetera, ...examples];
  return {
    joint: new RegExp(`${separator}(?:(${anyOf})| ?)|(${anyOf})`, 'g'),
    clauseWords: new Set(frequent.filter((word) => !harmless.includes(word)).map((word) => hashOf(word))),
    prepositions: prepositionsOf(language),
    longest: language.logographic ? LONGEST.logographic : unspaced ? LONGEST.unspaced : LONGEST.spaced,
  };
}
