import { existsSync, rmSync } from 'node:fs';
import { InputError, quote, reportError } from '../../common/errors.ts';
import { validate } from '../../common/validate.ts';
import { type Concept, parseConcept } from '../../concept/concept.ts';
import type { SourceOptions } from '../options.ts';
import {
  applyCorrections,
  countCorrections,
  keysOf,
  NO_CORRECTIONS,
  retract,
  type SavedCorrections,
  type Subject,
} from './corrections.ts';
import { correctionFile, correctionFiles, readCorrections, withLock, writeCorrections } from './files.ts';
import { ChangeSchema, type CorrectionChange, type SubjectInput } from './schema.ts';

export interface CorrectionOptions {
  /** By default `WORDKIN_HOME`, or the platform's data folder. */
  home?: string;
}

export function findCorrections(subject: Subject, { home }: CorrectionOptions = {}): SavedCorrections | undefined {
  return readCorrections(correctionFile(subject, home));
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
 * Adds to a concept's corrections, and returns them all. The latest word on a term or a seed stands.
 * @example
 * saveCorrections({ from: 'en', to: 'fr', seeds: ['guitar', 'flute'], accept: ['vielle'], reject: ['chant'] });
 */
export function saveCorrections(change: CorrectionChange, { home }: CorrectionOptions = {}): SavedCorrections {
  const { forget = [], forgetSenses = [], ...given } = validate(ChangeSchema, change, 'correction');
  const concept = parseConcept(given);
  refuseContradiction(concept);
  const path = correctionFile(concept, home);
  return withLock(home, () => {
    const kept = retract(concept, readCorrections(path) ?? NO_CORRECTIONS, { terms: forget, senses: forgetSenses });
    // Parsed again, to hold the sum to the limits.
    const { from, to, seeds, senses, accept, reject } = parseConcept(applyCorrections(concept, kept).concept);
    const saved = { from, to, seeds, senses, accept, reject, updated: new Date().toISOString() };
    if (countCorrections(saved) > 0) writeCorrections(path, saved);
    else rmSync(path, { force: true });
    return saved;
  });
}

/** Removes one concept's corrections, or those of all. Returns how many concepts had some. */
export function clearCorrections(which: SubjectInput | 'all', { home }: CorrectionOptions = {}): number {
  const paths =
    which === 'all' ? correctionFiles(home) : [correctionFile(parseConcept(which), home)].filter(existsSync);
  if (paths.length === 0) return 0;
  withLock(home, () => {
    for (const path of paths) rmSync(path, { force: true });
  });
  return paths.length;
}

function refuseContradiction({ accept, reject, to }: Concept): void {
  const rejected = keysOf(reject, to);
  const both = [...keysOf(accept, to)].find((key) => rejected.has(key));
  if (both !== undefined) throw new InputError('bad-value', `${quote(both)} cannot be both accepted and rejected.`);
}
