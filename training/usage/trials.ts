import { parseConcept } from '../../lib/concept/concept.ts';
import { withTemporaryFolder } from '../../lib/platform/files.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { drawSeeds, MAIN_LANGUAGES, type TrainingConcept } from '../concepts.ts';
import { mineTrial, type Run, type Sources } from '../ranker/mine.ts';
import { type Trial, trialOf } from '../ranker/trials.ts';
import { isDrawn } from './hiding.ts';
import { type JargonOptions, jargonOf } from './texts.ts';

/** One word in so many is hidden, whether it is a member or not, so that being unknown says nothing of a term. */
const HIDDEN = 4;
/** In passages: from about 50 to 500 KB. */
const MANUALS = [15, 40, 80, 150];

/** The trial again, with seeds that the lexicon has. */
export function withKnownSeeds(trial: Trial, hides: (term: string) => boolean): Trial {
  const { concept, request, luck } = trial;
  const from = request.from as LanguageCode;
  const wordAt = (place: number): string => concept.core[from]![place]![0]!;
  const known = drawSeeds(concept, from, Infinity, luck).filter((place) => !hides(wordAt(place)));
  const places = known.slice(0, request.seeds.length);
  return { ...trial, places, request: parseConcept({ ...request, seeds: places.map(wordAt) }) };
}

/** The must-have members that are not hidden, by which a manual's passages are chosen. */
export function subjectOf(
  { core }: TrainingConcept,
  language: LanguageCode,
  hides: (term: string) => boolean,
): string[] {
  return core[language]!.flat().filter((term) => !hides(term));
}

/** Mines each concept where some members are jargon: in one language's large text, and in another's manual. */
export async function mineJargon(home: string, sources: Sources): Promise<Run[]> {
  const runs: Run[] = [];
  await withTemporaryFolder(async (scratch) => {
    for (const to of MAIN_LANGUAGES) runs.push(...(await mineIn(to, { ...sources, home, scratch })));
  });
  return runs;
}

/** Else an unknown word in a list would never be a member. */
const staysListed = (term: string): boolean => term.length % 5 < 2;

async function mineIn(to: (typeof MAIN_LANGUAGES)[number], options: JargonOptions): Promise<Run[]> {
  const { concepts } = options;
  const runs: Run[] = [];
  const hides = (term: string): boolean => isDrawn(term, to, HIDDEN);
  const { lexicon, passages, manual, open } = jargonOf(to, hides, { ...options, staysListed });
  const large = await open(passages, 'large');
  for (const [at, concept] of concepts.entries()) {
    const from = at % 2 ? to : to === 'en' ? 'de' : 'en';
    const text = (['manual', 'sample', undefined] as const)[(at + MAIN_LANGUAGES.indexOf(to)) % 3];
    if (!text) continue;
    const evidence = at % 7 === 0 ? ['text' as const] : undefined;
    const trial = withKnownSeeds(trialOf(concept, [from, to], 'jargon', { text, evidence, twist: 'jargon' }), hides);
    const own = text === 'manual' ? manual(subjectOf(concept, to, hides), MANUALS[trial.luck % MANUALS.length]!) : [];
    const search = own.length > 0 ? await open(own, concept.id) : large;
    runs.push({
      trial,
      lexicon,
      job: await mineTrial(trial, { lexicon, concepts, corpora: search, embedded: search }),
    });
    if (search !== large) search.close();
  }
  large.close();
  return runs;
}
