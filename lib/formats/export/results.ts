import type { Credit } from '../../common/credit.ts';
import { oneLine } from '../../common/printable.ts';
import { isFailure, type Result, type Term } from '../../concept/result.ts';
import type { LanguageTag } from '../../text/language.ts';
import type { Outcomes } from './types.ts';

export async function* resultsOf(outcomes: Outcomes): AsyncGenerator<Result> {
  for await (const outcome of outcomes) if (!isFailure(outcome)) yield outcome;
}

/** Gathers the results that follow one another for one concept, each in another language. */
export async function* byConcept(outcomes: Outcomes): AsyncGenerator<[Result, ...Result[]]> {
  let group: [Result, ...Result[]] | undefined;
  for await (const result of resultsOf(outcomes)) {
    if (group?.every(({ id, from, to }) => id === result.id && from === result.from && to !== result.to)) {
      group.push(result);
      continue;
    }
    if (group) yield group;
    group = [result];
  }
  if (group) yield group;
}

/** The seeds' languages, then the targets. */
export function languageColumns(concepts: Pick<Result, 'from' | 'to'>[]): LanguageTag[] {
  return [...new Set([...concepts.map(({ from }) => from), ...concepts.map(({ to }) => to)])];
}

export interface Phrase {
  text: string;
  term: string;
  confidence: number;
}

/** What to search for: each term and its other forms, best first, once whatever the letter case. */
export function phrasesOf(results: Result[]): Phrase[] {
  const phrases = new Map<string, Phrase>();
  for (const { term, forms, confidence } of results.flatMap((result) => result.terms)) {
    for (const text of [term, ...forms].map(oneLine)) {
      if (text && !phrases.has(text.toLowerCase())) phrases.set(text.toLowerCase(), { text, term, confidence });
    }
  }
  return [...phrases.values()];
}

export function glossOf({ gloss, glossIsGuess }: Term): string {
  return gloss && glossIsGuess ? `${gloss} (guess)` : (gloss ?? '');
}

/** With the marks that ask for a second look. */
export function originOf({ origin, modelOnly, unattested }: Term): string {
  const marks = [modelOnly && 'model only', unattested && 'unattested'].filter(Boolean);
  return marks.length > 0 ? `${origin} (${marks.join(', ')})` : origin;
}

function describeSource({ name, licence }: Credit): string {
  return `${name} (${licence})`;
}

export function sourcesOf(results: Result[]): string[] {
  return [...new Set(results.flatMap((result) => result.sources.map(describeSource)))];
}
