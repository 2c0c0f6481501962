import { hash } from '../../common/random.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import type { Exchange } from '../../sources/search/types.ts';
import { codeOf, type Language, type LanguageCode, languageOf } from '../../text/language.ts';
import { searchKeys } from '../../text/search-text.ts';
import { type Job, WINDOW } from '../types.ts';
import type { PaperState } from './choose-senses.ts';
import { limOf } from './lim.ts';

/** One of the paper's windows, with all that it takes to find terms in it. */
export interface Window {
  language: LanguageCode;
  lim: number;
  members: string[];
  /** The language's most frequent words, which are never terms. */
  frequent: string[];
  /** Non-members and rejected terms. They stay in the graph, outside the core. */
  barred: string[];
  snippets: string[];
}

const FREQUENT_WORDS = 50;

/** Several times a snippet's usual length. Only a faulty source sends more. */
const SNIPPET_CHARACTERS = 1000;

/** Shuffles the snippets into equal parts of at most 400 (§3.3.3). */
export function partition(
  job: Job<PaperState>,
  mined: Exchange[],
  lexicon: Lexicon,
): { state: PaperState; partitions: Window[] } {
  const { state, concept } = job;
  const language = codeOf(concept.to);
  const received = mined.flatMap(({ answer }) => answer.snippets.map((text) => text.slice(0, SNIPPET_CHARACTERS)));
  const snippets = withoutRepeats(shuffle([...new Set(received)]), languageOf(language));
  if (snippets.length === 0) return { state, partitions: [] };

  const shared = {
    language,
    lim: limOf(language, lexicon),
    members: state.members,
    frequent: (job.text[language]?.frequentWords ?? languageOf(language).frequent).slice(0, FREQUENT_WORDS),
    barred: [...job.nonMembers, ...concept.reject],
  };
  const parts = Math.ceil(snippets.length / WINDOW);
  const edge = (part: number): number => Math.floor((part * snippets.length) / parts);
  const partitions = Array.from({ length: parts }, (_, part) => ({
    ...shared,
    snippets: snippets.slice(edge(part), edge(part + 1)),
  }));
  return { state, partitions };
}

/** The order depends on the texts alone, and not on the order they came in. */
function shuffle(texts: string[]): string[] {
  return texts
    .map((text) => ({ text, place: hash(text) }))
    .sort((a, b) => a.place - b.place || (a.text < b.text ? -1 : 1))
    .map(({ text }) => text);
}

/**
 * Two queries cut one sentence at different places, and it must not count in two windows. So a snippet is a repeat
 * when most of its runs of eight words, or twelve unspaced characters, have been seen.
 */
function withoutRepeats(snippets: string[], language: Language): string[] {
  const length = language.unspaced ? 12 : 8;
  const seen = new Set<number>();
  return snippets.filter((snippet) => {
    const units = searchKeys(snippet, language).map(hash);
    const runs = Array.from({ length: Math.max(1, units.length - length + 1) }, (_, start) =>
      units.slice(start, start + length).reduce((run, next) => (Math.imul(run, 0x01000193) + next) | 0, 0),
    );
    if (runs.filter((run) => seen.has(run)).length * 2 > runs.length) return false;
    for (const run of runs) seen.add(run);
    return true;
  });
}
