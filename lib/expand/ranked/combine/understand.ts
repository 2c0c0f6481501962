import type { Lexicon, Sense } from '../../../lexicon/types.ts';
import { codeOf } from '../../../text/language.ts';
import { type Belief, reweigh } from '../../senses/beliefs.ts';
import { ancestors, chanceWithin, likelyClasses } from '../../senses/classes.ts';
import { agreeOnMeanings } from '../../senses/meanings.ts';
import { barredSenses, sensesOf } from '../../senses/priors.ts';
import type { Job } from '../../types.ts';
import { type ListAnalysis, listedTerms, type Node, type Spelling } from '../lists/index.ts';
import { mean } from '../lists/statistics.ts';
import type { RankedState } from '../state.ts';
import { sensesAfterReading } from './seed-translations.ts';

/** A member found in some language's text, with the senses that it may have in this concept. */
export interface Understood extends Spelling {
  node: Node;
  confidence: number;
  senses: Belief<Sense>[];
}

export interface Understanding {
  seedSenses: Belief<Sense>[][];
  /** Empty without `wordnet` evidence. */
  classes: Belief<Sense>[];
  /** For each analysis, its members. */
  found: Understood[][];
}

/** Below this a term is not worth looking up, unless the caller asked for a list that long. */
const FAINT = 0.05;

/** Settles what every seed and member means, each in the light of all the others. */
export function understand(job: Job<RankedState>, analyses: ListAnalysis[], lexicon: Lexicon): Understanding {
  const { concept } = job;
  const found = analyses.map((analysis) => lookUpMembers(analysis, job, lexicon));
  const members = found.flat();
  const seeds = sensesAfterReading(job, analyses, lexicon).map((senses) => ({ senses, weight: 1 }));
  const company = members.map(({ senses, confidence }) => ({ senses, weight: confidence ** 2 }));
  let agreed = agreeOnMeanings([...seeds, ...company], lexicon);

  let classes: Belief<Sense>[] = [];
  if (concept.evidence.includes('wordnet')) {
    const accepted = concept.accept.slice(0, 10).map((term) => sensesOf(term, codeOf(concept.to), lexicon));
    classes = likelyClasses([...agreed.slice(0, seeds.length), ...accepted], barredSenses(concept, lexicon), lexicon);
  }
  if (classes.length > 0) {
    agreed = agreed.map((senses) => reweigh(senses, (sense) => 0.02 + chanceWithin(sense, classes, lexicon)));
  }
  const seedSenses = agreed.slice(0, seeds.length);
  for (const [at, member] of members.entries()) member.senses = agreed[seeds.length + at]!;
  if (classes.length > 0) checkByClass(members, seedSenses, classes, lexicon);
  return { seedSenses, classes, found };
}

function lookUpMembers(analysis: ListAnalysis, { concept }: Job, lexicon: Lexicon): Understood[] {
  return listedTerms(analysis, Math.max(250, concept.top ?? 0), lexicon)
    .filter(({ probability }, place) => probability >= FAINT || place < (concept.top ?? 0))
    .map(({ node, term, forms, probability }) => {
      const senses = node.form.term ? sensesOf(term, analysis.search.language, lexicon).slice(0, 8) : [];
      return { node, term, forms, confidence: probability, senses };
    });
}

/**
 * A word that WordNet knows, and only outside the seeds' classes, is most often a neighbouring concept's.
 * One that it knows as a class of the seeds is the concept's name. Words that it lacks are left alone.
 */
function checkByClass(
  members: Understood[],
  seeds: Belief<Sense>[][],
  classes: Belief<Sense>[],
  lexicon: Lexicon,
): void {
  const { senses, taxonomy } = lexicon;
  const above = seeds.flatMap(([best]) => (best ? [ancestors(best.value, lexicon)] : []));
  const isName = (sense: Sense): boolean =>
    above.filter((own) => own.has(sense)).length > Math.max(1, above.length / 2);
  // The adjective "red" has no class, but the noun has.
  const asNouns = (sense: Sense): Sense[] =>
    senses.partOfSpeech(sense) === 'adjective' ? taxonomy.related(sense) : [sense];

  // Classes that leave out some of the seeds will leave out members too.
  const covered = mean(seeds.flatMap(([best]) => (best ? chanceWithin(best.value, classes, lexicon) : 0)));
  const floor = 0.02 + 0.8 * Math.max(0, 0.95 - covered);

  for (const member of members) {
    const classified = member.senses.map(({ value }) => value).filter((sense) => taxonomy.category(sense));
    if (classified.length === 0) continue;
    const fits = classified.flatMap(asNouns).map((sense) => chanceWithin(sense, classes, lexicon));
    const fit = isName(classified[0]!) ? 0 : Math.max(0, ...fits);
    const odds = (member.confidence / (1 - member.confidence)) * Math.min(1, floor + 3 * fit ** 1.5);
    member.confidence = odds / (1 + odds);
  }
}
