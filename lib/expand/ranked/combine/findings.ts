import { obtain } from '../../../common/obtain.ts';
import type { Example, Term } from '../../../concept/result.ts';
import type { Lexicon, Sense } from '../../../lexicon/types.ts';
import { codeOf } from '../../../text/language.ts';
import { unknownSeedsError } from '../../translate/unknown-seeds.ts';
import type { Findings, Job } from '../../types.ts';
import { exampleOf, type ListAnalysis, type ListGraph, listedWith, type Node, patternsOf } from '../lists/index.ts';
import type { RankedState } from '../state.ts';
import { CUT_OFF, type Ranked } from './confidence.ts';
import { gather } from './gather.ts';
import { rankedNotes, undecidedSeed } from './notes.ts';
import type { Entrant } from './pool.ts';

const MOST_NEIGHBOURS = 8;

/** The final list, with the evidence for each term. */
export function findings(job: Job<RankedState>, analyses: ListAnalysis[], lexicon: Lexicon): Findings {
  const { concept } = job;
  const [from, to] = [codeOf(concept.from), codeOf(concept.to)];
  const gathered = gather(job, analyses, lexicon);
  const { translations, seedSenses } = gathered;
  const undecided = undecidedSeed(job, gathered) !== undefined;
  const ranking = gathered.ranking.filter(({ entrant }) => entrant.given || !undecided);
  const cutoff = ranking.filter(({ confidence }) => confidence >= CUT_OFF).length;
  if (cutoff === 0 && job.seeds.every((_, seed) => seedSenses[seed]!.length === 0) && job.failures.length === 0) {
    throw unknownSeedsError(concept.seeds, concept, lexicon);
  }

  const listed = ranking.slice(0, concept.top ?? cutoff);
  const own = analyses.find(({ search }) => search.language === to);
  const bridge = analyses.find(({ search }) => search.language !== to);
  const inText = own && listedIn(own, listed, ({ node }) => [node]);
  const inBridge =
    bridge &&
    listedIn(bridge, listed, ({ carried, term }) => [
      carried?.node,
      bridge.seeds[translations.findIndex((translation) => translation.term === term)]?.node,
    ]);
  const parentOf = ({ sense, wordnet }: Entrant): Sense | undefined =>
    wordnet > 0 && sense !== undefined ? lexicon.taxonomy.hypernyms(sense)[0] : undefined;
  const families = new Map<Sense | undefined, Entrant[]>();
  for (const { entrant } of listed) obtain(families, parentOf(entrant), () => []).push(entrant);
  families.delete(undefined);

  const terms = listed.map(({ entrant, confidence }): Term => {
    const { term, given, sense, node, carried } = entrant;
    const sightings = [
      ...(node ? [{ ...inText!, node }] : []),
      ...(carried ? [{ ...inBridge!, node: carried.node }] : []),
    ];
    const together = sightings.flatMap(({ node, graph, entrants }) => listedWith(node, graph, entrants));
    const kin = new Set([...together, ...(families.get(parentOf(entrant)) ?? [])]);
    kin.delete(entrant);
    let example: Example | undefined;
    for (const { node, graph, confidence } of sightings) example ??= exampleOf(node, graph, confidence);
    const parent = parentOf(entrant);
    const kindOf = parent === undefined ? undefined : lexicon.vocabulary('en').wordsFor(parent)[0]?.term;
    return {
      term,
      confidence,
      origin: originOf(entrant),
      role: given ? 'seed' : [...kin].filter((other) => other.given).length >= 2 ? 'core' : 'rest',
      ...(!given && carried && bridge!.search.language === from && { gloss: carried.term }),
      ...(sense !== undefined && { sense }),
      forms: entrant.forms,
      neighbours: [...kin].slice(0, MOST_NEIGHBOURS).map((other) => other.term),
      ...(example && { example }),
      ...(kindOf && { kindOf }),
    };
  });

  const shown = own?.propagation ? inText : inBridge;
  const languages = new Set([from, to, ...analyses.map(({ search }) => search.language)]);
  if (concept.evidence.includes('wordnet')) languages.add('en');
  return {
    translations,
    terms,
    cutoff,
    patterns: shown ? patternsOf(shown.graph, shown.entrants) : [],
    credits: [
      ...[...languages].flatMap((language) => lexicon.vocabulary(language).credits),
      ...analyses.flatMap(({ search }) => job.text[search.language]!.credits),
    ],
    notes: rankedNotes(job, gathered, cutoff, lexicon),
  };
}

/** The listed terms and their confidence, by their nodes in one language's graph. */
function listedIn(
  { graph }: ListAnalysis,
  listed: Ranked[],
  nodesOf: (entrant: Entrant) => (Node | undefined)[],
): { graph: ListGraph; entrants: (Entrant | undefined)[]; confidence: Float64Array } {
  const entrants = new Array<Entrant | undefined>(graph.terms.count).fill(undefined);
  const confidence = new Float64Array(graph.terms.count);
  for (const ranked of listed.toReversed()) {
    for (const { index } of nodesOf(ranked.entrant).filter((node) => node !== undefined)) {
      entrants[index] = ranked.entrant;
      confidence[index] = ranked.confidence;
    }
  }
  return { graph, entrants, confidence };
}

/** A term that text supports is put down to text, as that is the evidence that a reader can check. */
function originOf({ given, text, bridge, wordnet }: Entrant): Term['origin'] {
  if (given) return given === 'user' ? 'user' : 'translation';
  if (2 * text >= Math.max(1.4 * bridge, wordnet)) return 'text';
  return 1.4 * bridge >= wordnet ? 'bridge' : 'wordnet';
}
