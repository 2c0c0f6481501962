import type { Translation } from '../../../concept/result.ts';
import type { Lexicon, Sense } from '../../../lexicon/types.ts';
import { formReader } from '../../../sources/lists/forms.ts';
import { codeOf } from '../../../text/language.ts';
import type { Belief } from '../../senses/beliefs.ts';
import { barredSenses } from '../../senses/priors.ts';
import type { Job } from '../../types.ts';
import { type ListAnalysis, spellingOf } from '../lists/index.ts';
import type { RankedState } from '../state.ts';
import { carryAcross } from './bridge.ts';
import { type Ranked, rankPool } from './confidence.ts';
import { type Entrant, Pool } from './pool.ts';
import { seedTranslations } from './seed-translations.ts';
import { addSiblings } from './siblings.ts';
import { understand } from './understand.ts';

export interface Gathered {
  translations: Translation[];
  seedSenses: Belief<Sense>[][];
  /** Best first. */
  ranking: Ranked[];
}

const SIBLINGS = 400;

/** Brings text, bridge and WordNet evidence together, and ranks every term on one scale. */
export function gather(job: Job<RankedState>, analyses: ListAnalysis[], lexicon: Lexicon): Gathered {
  const { concept } = job;
  const to = codeOf(concept.to);
  const reader = formReader(lexicon, to);
  const { seedSenses, classes, found } = understand(job, analyses, lexicon);
  const translations = seedTranslations(job, analyses, seedSenses, classes, lexicon);
  const own = analyses.findIndex(({ search }) => search.language === to);
  const bridge = analyses.findIndex(({ search }) => search.language !== to);

  const pool = new Pool(to);
  const give = (term: string, given: Entrant['given'], sense?: Sense): void => {
    const node = analyses[own]?.graph.find(term);
    const entrant = Object.assign(pool.enter(term), { given, sense });
    if (node) pool.attach(entrant, node, spellingOf(node, analyses[own]!, reader).forms);
  };
  for (const [index, { term, outlier }] of translations.entries()) {
    const shared = job.seeds[index]!.candidates.find((candidate) => candidate.term === term)?.senses;
    const sense = seedSenses[index]!.find(({ value }) => shared?.includes(value))?.value;
    if (term) give(term, outlier ? 'outlier' : 'translation', sense);
  }
  for (const term of concept.accept) if (!pool.find(term)) give(term, 'user');

  for (const { term, forms, node, confidence, senses } of found[own] ?? []) {
    const entrant = pool.enter(term);
    entrant.text = Math.max(entrant.text, confidence);
    entrant.sense ??= senses[0]?.value;
    pool.attach(entrant, node, forms);
  }
  if (bridge >= 0) carryAcross(found[bridge]!, pool, analyses[bridge]!.search.language, to, lexicon);
  if (classes.length > 0) {
    const seeds = seedSenses.flatMap(([best], index) => (best && !translations[index]!.outlier ? best.value : []));
    const barred = barredSenses(concept, lexicon)
      .flatMap((senses) => senses.map(({ value }) => value))
      .filter((sense) => !seeds.includes(sense));
    addSiblings({ classes, seeds, barred }, pool, to, Math.max(SIBLINGS, concept.top ?? 0), lexicon);
  }

  const unwanted = [...job.nonMembers, ...concept.reject].flatMap((term) => [term, reader.read(term).key]);
  const excluded = new Set(unwanted.map((term) => pool.find(term)));
  const entrants = pool.entrants.filter((entrant) => entrant.given || !excluded.has(entrant));
  return { translations, seedSenses, ranking: rankPool(entrants, found[own] ?? [], found[bridge] ?? []) };
}
