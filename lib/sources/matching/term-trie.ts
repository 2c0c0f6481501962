import { obtain } from '../../common/obtain.ts';
import { formsOf } from '../../text/inflect.ts';
import { grammarOf } from '../../text/inflection-rules.ts';
import { tokensOf } from '../../text/tokens.ts';
import type { Forms } from './forms.ts';

/** A term's place in the list, and one way to spell it. */
export interface Ending {
  term: number;
  spelling: string;
  /** Of its key. */
  length: number;
}

/** The first words of some terms. */
export interface TrieNode {
  /** By the key of the next word. */
  next: Map<string, TrieNode> | undefined;
  /** The terms that end here, those that were listed in this form first. */
  endings: Ending[];
}

export interface TermTrie {
  root: TrieNode;
  /** Those of all its edges. */
  keys: Set<string>;
}

/** The most units of a term that the text may have as one word: parts with hyphens, or characters. */
const WIDEST = { spaced: 6, unspaced: 32 };

/**
 * A text may cut a term otherwise than the list does: 東京都 as 東京 and 都, or "x ray" as "x-ray". So a node stands
 * after each of a term's smallest units, and an edge leads over every stretch of them.
 */
export function termTrie(spellings: { term: number; spelling: string }[], forms: Forms): TermTrie {
  const { unspaced } = forms.language;
  const [joint, widest] = unspaced ? ['', WIDEST.unspaced] : [' ', WIDEST.spaced];
  const nodes = new Map<string, TrieNode>();
  const nodeAt = (units: string[], end: number): TrieNode =>
    obtain(nodes, units.slice(0, end).join(joint), () => ({ next: undefined, endings: [] }));
  const keys = new Set<string>();

  function add(term: number, spelling: string, text: string): void {
    const words = tokensOf(text, forms.language).flatMap((token) => forms.keyOf(token.text).split(' '));
    const units = unspaced ? [...words.join('')] : words;
    const path = Array.from({ length: units.length + 1 }, (_, end) => nodeAt(units, end));
    for (let from = 0; from < units.length; from++) {
      for (let to = from + 1; to <= units.length; to++) {
        if (to - from > widest && !(from === 0 && to === units.length)) continue;
        const key = units.slice(from, to).join(joint);
        keys.add(key);
        path[from]!.next ??= new Map();
        path[from]!.next!.set(key, path[to]!);
      }
    }
    if (units.length > 0) path.at(-1)!.endings.push({ term, spelling, length: units.join(joint).length });
  }

  for (const { term, spelling } of spellings) add(term, spelling, spelling);
  for (const { term, spelling } of spellings) {
    for (const text of [...forms.dictionaryKeys(spelling), ...conjugated(spelling, forms)]) add(term, spelling, text);
  }
  return { root: nodeAt([], 0), keys };
}

/** Where there are no spaces, a verb's ending is cut off as words of their own, so no one word is the form. */
function conjugated(term: string, forms: Forms): string[] {
  if (!forms.language.unspaced) return [];
  return (['verb', 'adjective'] as const)
    .filter((wordClass) => forms.entriesOf(term).some((entry) => forms.familiarity(entry, wordClass) > 0))
    .flatMap((wordClass) => formsOf(term, wordClass, grammarOf(forms.language.code)));
}
