import { quote } from '../../common/errors.ts';
import type { Concept } from '../../concept/concept.ts';
import { defaultId } from '../../concept/id.ts';
import type { Note } from '../../concept/result.ts';
import { fold } from '../../text/fold.ts';
import { codeOf, type LanguageTag } from '../../text/language.ts';

/** Two requests are the same concept if they have the same languages, and the same id or the same seeds. */
export type Subject = Pick<Concept, 'from' | 'to' | 'seeds'> & { id?: string };

/** A reviewer's decisions about a concept. */
export type Corrections = Pick<Concept, 'senses' | 'accept' | 'reject'>;

/** With an `id` they are kept under it, and `seeds` are those of the last change. */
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

export function idKey({ from, to }: Subject, id: string): string {
  return JSON.stringify({ from: codeOf(from), to, id: id.normalize('NFC').trim() });
}

export function isSeedOf({ from, seeds }: Subject, word: string): boolean {
  return keysOf(seeds, from).has(fold(word, codeOf(from)));
}

export function sharesSeed({ from, seeds }: Subject, other: Subject): boolean {
  const keys = keysOf(seeds, from);
  return other.seeds.some((seed) => keys.has(fold(seed, codeOf(from))));
}

/** Both sets of corrections, with the senses of the subject's seeds alone. Where they differ, `later` stands. */
export function combine(subject: Subject, earlier: Corrections, later: Corrections): Corrections {
  const own = retract(subject, later, { terms: [], senses: [] });
  return join(retract(subject, earlier, decidedBy(own)), own);
}

export function countCorrections({ senses, accept, reject }: Corrections): number {
  return senses.length + accept.length + reject.length;
}

/**
 * The concept with its saved corrections, and a note that says so, lest a list change unannounced.
 * What the request itself says of a term or a seed stands.
 */
export function applyCorrections(
  asked: Concept,
  saved: Corrections | SavedCorrections = NO_CORRECTIONS,
): { concept: Concept; notes: Note[] } {
  const kept = standing(asked, saved);
  const { senses, accept, reject } = kept;
  const applied = [
    accept.length > 0 && `${accept.length} accepted`,
    reject.length > 0 && `${reject.length} rejected`,
    senses.length > 0 && `${senses.length} sense${senses.length === 1 ? '' : 's'} chosen`,
  ].filter(Boolean);
  if (applied.length === 0) return { concept: asked, notes: [] };
  // Two files may each have a concept "1".
  const isRemote = 'seeds' in saved && saved.seeds.length > 0 && !sharesSeed(asked, saved);
  const origin = isRemote ? ` They were saved under this id for other seeds: ${quote(defaultId(saved.seeds))}.` : '';
  return {
    concept: { ...asked, ...join(kept, asked) },
    notes: [{ code: 'corrected', message: `Saved corrections were applied: ${applied.join(', ')}.${origin}` }],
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

function decidedBy({ senses, accept, reject }: Corrections): Retraction {
  return { terms: [...accept, ...reject, ...senses.map(({ term }) => term)], senses: senses.map(({ seed }) => seed) };
}

function join(one: Corrections, other: Corrections): Corrections {
  return {
    senses: [...one.senses, ...other.senses],
    accept: [...one.accept, ...other.accept],
    reject: [...one.reject, ...other.reject],
  };
}

function standing(concept: Concept, saved: Corrections): Corrections {
  const { not, to } = concept;
  const left = retract(concept, saved, decidedBy(concept));
  const barred = keysOf(not, to);
  return { ...left, accept: left.accept.filter((term) => !barred.has(fold(term, codeOf(to)))) };
}

export function keysOf(words: string[], language: LanguageTag): Set<string> {
  return new Set(words.map((word) => fold(word, codeOf(language))));
}
