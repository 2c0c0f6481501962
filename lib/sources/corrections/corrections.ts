import type { Concept } from '../../concept/concept.ts';
import type { Note } from '../../concept/result.ts';
import { fold } from '../../text/fold.ts';
import { codeOf, type LanguageTag } from '../../text/language.ts';

/** What makes two requests the same concept. */
export type Subject = Pick<Concept, 'from' | 'to' | 'seeds'>;

/** A reviewer's decisions about a concept. */
export type Corrections = Pick<Concept, 'senses' | 'accept' | 'reject'>;

export interface SavedCorrections extends Subject, Corrections {
  /** An ISO 8601 time. */
  updated: string;
}

/** Decisions to take back: about target-language terms, and about the senses of seeds. */
export interface Retraction {
  terms: string[];
  senses: string[];
}

export const NO_CORRECTIONS: Corrections = { senses: [], accept: [], reject: [] };

/** The same however the seeds are ordered or cased. */
export function conceptKey({ from, to, seeds }: Subject): string {
  return JSON.stringify([codeOf(from), to, ...[...keysOf(seeds, from)].sort()]);
}

export function countCorrections({ senses, accept, reject }: Corrections): number {
  return senses.length + accept.length + reject.length;
}

/**
 * The concept with its saved corrections, and a note that says so, lest a list change unannounced.
 * What the request itself says of a term or a seed stands.
 */
export function applyCorrections(asked: Concept, saved = NO_CORRECTIONS): { concept: Concept; notes: Note[] } {
  const { senses, accept, reject } = standing(asked, saved);
  const applied = [
    accept.length > 0 && `${accept.length} accepted`,
    reject.length > 0 && `${reject.length} rejected`,
    senses.length > 0 && `${senses.length} sense${senses.length === 1 ? '' : 's'} chosen`,
  ].filter(Boolean);
  if (applied.length === 0) return { concept: asked, notes: [] };
  return {
    concept: {
      ...asked,
      senses: [...senses, ...asked.senses],
      accept: [...accept, ...asked.accept],
      reject: [...reject, ...asked.reject],
    },
    notes: [{ code: 'corrected', message: `Saved corrections were applied: ${applied.join(', ')}.` }],
  };
}

/** What is left of the corrections, with each seed spelled as `subject` spells it. */
export function retract({ from, to, seeds }: Subject, saved: Corrections, taken: Retraction): Corrections {
  const [terms, senses] = [keysOf(taken.terms, to), keysOf(taken.senses, from)];
  const stays = (term: string): boolean => !terms.has(fold(term, codeOf(to)));
  const chosen = new Map(saved.senses.map(({ seed, term }) => [fold(seed, codeOf(from)), term]));
  return {
    senses: seeds.flatMap((seed) => {
      const key = fold(seed, codeOf(from));
      return chosen.has(key) && !senses.has(key) ? { seed, term: chosen.get(key)! } : [];
    }),
    accept: saved.accept.filter(stays),
    reject: saved.reject.filter(stays),
  };
}

function standing(concept: Concept, saved: Corrections): Corrections {
  const { senses, accept, reject, not, to } = concept;
  const left = retract(concept, saved, {
    terms: [...accept, ...reject, ...senses.map(({ term }) => term)],
    senses: senses.map(({ seed }) => seed),
  });
  const barred = keysOf(not, to);
  return { ...left, accept: left.accept.filter((term) => !barred.has(fold(term, codeOf(to)))) };
}

export function keysOf(words: string[], language: LanguageTag): Set<string> {
  return new Set(words.map((word) => fold(word, codeOf(language))));
}
