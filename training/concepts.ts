import { readdirSync, readFileSync } from 'node:fs';
import { obtain } from '../lib/common/obtain.ts';
import { hash } from '../lib/common/random.ts';
import { fold, unaccent } from '../lib/text/fold.ts';
import type { LanguageCode } from '../lib/text/language.ts';

/**
 * A model-labelled concept from `concepts/`. There, `# id | kind | about` opens a concept. Each must-have member has a
 * line, `English = German = Spanish`, with synonyms after `|`, and a line such as `de: …; …` lists further members.
 */
export interface TrainingConcept {
  id: string;
  kind: string;
  about: string;
  /** The must-have members, best known first, each with its synonyms. English, German and Spanish are in step. */
  core: Partial<Record<LanguageCode, string[][]>>;
  members: Partial<Record<LanguageCode, string[]>>;
  /** For cross-validation, from 0 to `FOLDS - 1`. */
  fold: number;
}

export const FOLDS = 5;
/** No model is fitted on this fold. The tests and benchmarks measure on it. */
export const HELD_OUT = 0;
export const MAIN_LANGUAGES = ['en', 'de', 'es'] as const;

/** A further language's line begins with the must-have members. */
const OTHER_CORE = 10;
const FOLDER = new URL('concepts/', import.meta.url);

export function readTrainingConcepts(): TrainingConcept[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => readFileSync(new URL(file, FOLDER), 'utf8').trim().split('\n\n'))
    .map(parseConcept);
}

function parseConcept(block: string): TrainingConcept {
  const [head, ...lines] = block.split('\n');
  const [id, kind, about] = head!.slice(2).split(' | ') as [string, string, string];
  const core: TrainingConcept['core'] = { en: [], de: [], es: [] };
  const members: TrainingConcept['members'] = {};
  for (const line of lines) {
    const [, code, list] = /^([a-z]{2}): (.*)/.exec(line) ?? [];
    if (list) {
      const terms = list.split('; ').map((term) => term.split('|'));
      members[code as LanguageCode] = terms.flat();
      core[code as LanguageCode] ??= terms.slice(0, OTHER_CORE);
    } else {
      const cells = line.split(' = ');
      for (const [at, language] of MAIN_LANGUAGES.entries()) core[language]!.push((cells[at] ?? cells[0]!).split('|'));
    }
  }
  for (const language of MAIN_LANGUAGES) {
    const asInEnglish = kind === 'names' && language !== 'en' ? members.en! : [];
    members[language] = [...core[language]!.flat(), ...(members[language] ?? []), ...asInEnglish];
  }
  return { id, kind, about, core, members, fold: hash(id) % FOLDS };
}

/** Equal for spellings of one term: letter case, accents, spaces and hyphens do not count. */
export function labelKey(term: string, language: LanguageCode): string {
  return unaccent(fold(term, language), language).replace(/^(?:sich|to) |[ -]/g, '');
}

const memberKeys = new WeakMap<string[], Set<string>>();

export function isMember(term: string, { members }: TrainingConcept, language: LanguageCode): boolean {
  const listed = members[language]!;
  const keys = obtain(memberKeys, listed, () => new Set(listed.map((member) => labelKey(member, language))));
  return keys.has(labelKey(term, language));
}

/** Places among the must-have members. The same `draw` gives the same seeds, and the best known are likeliest. */
export function drawSeeds(
  { id, core }: TrainingConcept,
  language: LanguageCode,
  count: number,
  draw: number,
): number[] {
  const luck = (place: number): number => ((Math.imul(hash(`${place} ${draw} ${id}`), 0x9e3779b1) >>> 0) + 1) / 2 ** 32;
  return core[language]!.map((_, place) => ({ place, wait: -Math.log(luck(place)) * (4 + place) }))
    .sort((a, b) => a.wait - b.wait)
    .slice(0, Math.min(count, core[language]!.length - 2))
    .map(({ place }) => place);
}
