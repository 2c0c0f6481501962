import { existsSync, rmSync } from 'node:fs';
import { InputError, quote, reportError } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { validate } from '../../common/validate.ts';
import { type Concept, cleanTerms, parseConcept } from '../../concept/concept.ts';
import { defaultId } from '../../concept/id.ts';
import type { SourceOptions } from '../options.ts';
import {
  type Corrections,
  combine,
  isSeedOf,
  keysOf,
  NO_CORRECTIONS,
  retract,
  type SavedCorrections,
  type Subject,
  sharesSeed,
} from './corrections.ts';
import { correctionFile, correctionFiles, readCorrections, withLock, writeCorrections } from './files.ts';
import { ChangeSchema, type CorrectionChange, type SubjectInput } from './schema.ts';

export interface CorrectionOptions {
  /** By default `WORDKIN_HOME`, or the platform's data folder. */
  home?: string;
}

/** What applies to a concept: the corrections under its id, over those under its seeds. */
export function findCorrections(subject: Subject, { home }: CorrectionOptions = {}): SavedCorrections | undefined {
  const bySeeds = readCorrections(correctionFile(subject, home));
  const byId = readById(subject, home);
  return byId ? { ...byId, ...combine(subject, bySeeds ?? NO_CORRECTIONS, byId) } : bySeeds;
}

function readById(subject: Subject, home?: string): SavedCorrections | undefined {
  const saved = subject.id === undefined ? undefined : readCorrections(correctionFile(subject, home, subject.id));
  // The lone seed "fruit", which is then also the id, is not the concept that was named so.
  const isChance = saved && subject.id === defaultId(subject.seeds) && !sharesSeed(subject, saved);
  return isChance ? undefined : saved;
}

/** A checked concept. With an id, the seeds may be left out: they are then those that were last saved. */
export function parseSubject(given: SubjectInput & Partial<Corrections>, { home }: CorrectionOptions = {}): Concept {
  if (given.id !== undefined && !String(given.id).trim()) throw new InputError('bad-value', 'The id is empty.');
  if (given.id === undefined || given.seeds?.length) return parseConcept({ ...given, seeds: given.seeds ?? [] });
  const bare = parseConcept({ ...given, seeds: 'any', senses: [] });
  const known = readCorrections(correctionFile(bare, home, bare.id))?.seeds ?? [];
  const named = (given.senses ?? []).map(({ seed }) => seed);
  const seeds = [...known, ...named.filter((seed) => !isSeedOf({ ...bare, seeds: known }, seed))];
  return seeds.length > 0 ? parseConcept({ ...given, seeds }) : { ...bare, seeds };
}

/** Every corrected concept, the latest first. `onNote` is told of each file that cannot be read. */
export function listCorrections(options: CorrectionOptions & Pick<SourceOptions, 'onNote'> = {}): SavedCorrections[] {
  return correctionFiles(options.home)
    .flatMap((path) => {
      try {
        return readCorrections(path) ?? [];
      } catch (error) {
        options.onNote?.(reportError(error).message);
        return [];
      }
    })
    .sort((a, b) => b.updated.localeCompare(a.updated));
}

/**
 * Adds to a concept's corrections, and returns them all. The latest word on a term or a seed stands. With an `id` they
 * are kept under it, together with those that its seeds had, and so outlast a change of seeds.
 * @example
 * saveCorrections({ from: 'en', to: 'fr', seeds: ['guitar', 'flute'], accept: ['vielle'], reject: ['chant'] });
 */
export function saveCorrections(change: CorrectionChange, { home }: CorrectionOptions = {}): SavedCorrections {
  const { forget = [], forgetSenses = [], ...given } = validate(ChangeSchema, change, 'correction');
  const concept = parseSubject(given, { home });
  refuseContradiction(concept);
  const { from, to, seeds } = concept;
  const taken = { terms: forget, senses: forgetSenses };
  return withLock(home, () => {
    const id = given.id !== undefined || readById(concept, home) ? concept.id : undefined;
    const seedsFile = correctionFile(concept, home);
    const bySeeds = readCorrections(seedsFile);
    const byId = id === undefined ? undefined : readCorrections(correctionFile(concept, home, id));
    // A seed that has gone keeps its sense, in case it comes back.
    const absent = (byId?.senses ?? []).map(({ seed }) => seed).filter((seed) => !isSeedOf(concept, seed));
    const wider = { from, to, seeds: [...seeds, ...absent] };
    const earlier = combine(wider, bySeeds ?? NO_CORRECTIONS, byId ?? NO_CORRECTIONS);
    const all = combine(wider, retract(wider, earlier, taken), concept);
    cleanTerms(all.accept, 'accepted terms', LIMITS.corrections);
    cleanTerms(all.reject, 'rejected terms', LIMITS.corrections);
    const saved = { ...(id !== undefined && { id }), from, to, seeds, ...all, updated: new Date().toISOString() };
    writeCorrections(correctionFile(concept, home, id), saved);
    if (id !== undefined && bySeeds && forget.length + forgetSenses.length > 0) {
      writeCorrections(seedsFile, { ...bySeeds, ...retract(bySeeds, bySeeds, taken) });
    }
    return { ...saved, ...combine(concept, NO_CORRECTIONS, all) };
  });
}

/** Removes all that applies to one concept, or the corrections of all. Returns how many concepts had some. */
export function clearCorrections(which: SubjectInput | 'all', { home }: CorrectionOptions = {}): number {
  const paths = which === 'all' ? correctionFiles(home) : filesOf(which, home).filter(existsSync);
  if (paths.length === 0) return 0;
  withLock(home, () => {
    for (const path of paths) rmSync(path, { force: true });
  });
  return which === 'all' ? paths.length : 1;
}

function filesOf(given: SubjectInput, home?: string): string[] {
  const subject = parseSubject(given, { home });
  const isNamed = given.id !== undefined || readById(subject, home);
  return [correctionFile(subject, home), ...(isNamed ? [correctionFile(subject, home, subject.id)] : [])];
}

function refuseContradiction({ accept, reject, to }: Concept): void {
  const rejected = keysOf(reject, to);
  const both = [...keysOf(accept, to)].find((key) => rejected.has(key));
  if (both !== undefined) throw new InputError('bad-value', `${quote(both)} cannot be both accepted and rejected.`);
}
