import type { Candidate, Translation } from '../../../concept/result.ts';
import type { Lexicon, Sense } from '../../../lexicon/types.ts';
import { codeOf } from '../../../text/language.ts';
import { type Belief, believe, reweigh } from '../../senses/beliefs.ts';
import { chanceWithin } from '../../senses/classes.ts';
import { areNames, namedEntries, sensesOf, translationsOf } from '../../senses/priors.ts';
import { LEXICON } from '../../translate/direct.ts';
import { hasCapital } from '../../translate/readings.ts';
import { AS_WRITTEN } from '../../translate/translate.ts';
import type { Job, LookUp } from '../../types.ts';
import type { ListAnalysis } from '../lists/index.ts';
import type { RankedState } from '../state.ts';

const MOST_CANDIDATES = 12;

/** Each seed's senses, once every language's lists have said which of its words keep the right company. */
export function sensesAfterReading(
  { state }: Job<RankedState>,
  analyses: ListAnalysis[],
  lexicon: Lexicon,
): Belief<Sense>[][] {
  return state.senses.map((senses, seed) =>
    analyses.reduce((beliefs, analysis) => {
      const gain = gainsOf(analysis, seed);
      const vocabulary = lexicon.vocabulary(analysis.search.language);
      return reweigh(beliefs, (sense) => {
        const words = believe(vocabulary.wordsFor(sense).map(({ term, weight }, rank) => [term, weight / (1 + rank)]));
        return words.length === 0 ? 0.3 : words.reduce((sum, { value, share }) => sum + share * gain(value), 0);
      });
    }, senses),
  );
}

/** The chosen translation of each seed, with its rivals. `senses` are the final beliefs about each. */
export function seedTranslations(
  job: Job<RankedState>,
  analyses: ListAnalysis[],
  senses: Belief<Sense>[][],
  classes: Belief<Sense>[],
  lexicon: Lexicon,
): Translation[] {
  const to = codeOf(job.concept.to);
  const own = analyses.find(({ search }) => search.language === to);
  const within = senses.map((beliefs) =>
    beliefs.reduce((sum, { value, share }) => sum + share * chanceWithin(value, classes, lexicon), 0),
  );

  return job.seeds.map((seed, index) => {
    const { word, route, dictionary } = seed;
    const meant = new Set(seed.candidates.flatMap((candidate) => candidate.senses));
    const shareMeant = (beliefs: Belief<Sense>[]): number =>
      beliefs.reduce((sum, { value, share }) => sum + (meant.has(value) ? share : 0), 0);
    const translatable =
      shareMeant(senses[index]!) > 0.03 || shareMeant(sensesOf(word, codeOf(job.concept.from), lexicon)) > 0.4;
    const named = seed.candidates.some(({ term }) => term === word);
    const listed = own?.seeds[index]?.node !== undefined;
    // A small lexicon may have the word only in another sense, and "joke" is no translation of "fraud".
    const otherSense = dictionary === LEXICON && route.length === 2 && !translatable && !listed && !named;
    const unattested = dictionary === AS_WRITTEN && !areNames(job) && !isAttested(seed, index, job, analyses, lexicon);
    if (seed.candidates.length === 0 || otherSense || unattested) {
      return { seed: word, term: null, route: [], dictionary: null, candidates: [] };
    }
    const gain = own ? gainsOf(own, index) : () => 1;
    const words = reweigh(translationsOf(seed, senses[index]!, job, lexicon), (term) => gain(term) ** 0.8);
    const candidates = words.slice(0, MOST_CANDIDATES).map((belief) => describe(belief, seed, senses[index]!, lexicon));

    const verdicts = analyses.flatMap(({ seeds }) =>
      (seeds[index]!.node?.sampled ?? 0) >= 10 ? seeds[index]!.outlier : [],
    );
    const unlisted = verdicts.length > 0 && verdicts.every(Boolean);
    const unclassed =
      classes.length > 0 && senses.length > 2 && within[index]! < 0.2 && isOfAnotherKind(index, senses, lexicon);
    const outlier = verdicts.length > 0 ? unlisted && within[index]! < 0.25 : unclassed;
    return { seed: word, term: words[0]!.value, route, dictionary, candidates, ...(outlier && { outlier }) };
  });
}

/** WordNet keeps many kindred things in distant classes, so a seed is odd only if even its broad category is. */
function isOfAnotherKind(seed: number, senses: Belief<Sense>[][], { taxonomy }: Lexicon): boolean {
  const kinds = senses.map(
    (beliefs) => new Set(beliefs.slice(0, 3).flatMap(({ value }) => taxonomy.category(value) ?? [])),
  );
  const sharing = kinds.filter((other, at) => at !== seed && [...other].some((kind) => kinds[seed]!.has(kind)));
  return kinds[seed]!.size > 0 && sharing.length < (senses.length - 1) / 3;
}

/** How much a language's lists raised or lowered belief in each word for a seed. */
function gainsOf({ search, seeds }: ListAnalysis, seed: number): (word: string) => number {
  const after = new Map(seeds[seed]!.words.map(({ value, share }) => [value, share]));
  const gains = new Map(search.seeds[seed]!.map(({ value, share }) => [value, after.get(value)! / share]));
  const least = Math.min(1, ...gains.values());
  return (word) => gains.get(word) ?? least;
}

/** A seed that no dictionary translates stands as written only if the target's lexicon or some fitting text has it. */
function isAttested(
  { word }: LookUp,
  index: number,
  { concept }: Job,
  analyses: ListAnalysis[],
  lexicon: Lexicon,
): boolean {
  const to = codeOf(concept.to);
  if (lexicon.vocabulary(to).find(word).length > 0) return true;
  const unknown = lexicon.vocabulary(codeOf(concept.from)).find(word).length === 0;
  const isName = hasCapital(word) && (unknown || namedEntries(concept, lexicon) !== undefined);
  return analyses.some(({ search, seeds }) => seeds[index]!.node && (search.language === to || isName));
}

function describe(
  { value, share }: Belief<string>,
  seed: LookUp,
  senses: Belief<Sense>[],
  lexicon: Lexicon,
): Candidate {
  const shared = seed.candidates.find(({ term }) => term === value)?.senses ?? [];
  const likeliest = [...senses.map((sense) => sense.value).filter((sense) => shared.includes(sense)), ...shared];
  const definition = likeliest
    .slice(0, 3)
    .map((sense) => lexicon.senses.definition(sense))
    .find(Boolean);
  return { term: value, score: Math.round(share * 1000) / 1000, ...(definition && { definition }) };
}
