import type { Lexicon } from '../../../lexicon/types.ts';
import { type FormReader, formReader } from '../../../sources/lists/forms.ts';
import { fold } from '../../../text/fold.ts';
import type { Job } from '../../types.ts';
import type { ListAnalysis } from './analysis.ts';
import { bestCandidates } from './candidates.ts';
import type { ListGraph } from './list-graph.ts';
import type { LanguageSearch, Probe } from './search.ts';
import { spellingOf } from './spelling.ts';
import { labelStrength } from './support.ts';

/** What mining needs of a job. */
export type Mining = Pick<Job, 'search' | 'text' | 'rounds'> & { concept: Pick<Job['concept'], 'evidence' | 'top'> };

/** A term to ask for, with the spellings already seen. */
interface Candidate {
  key: string;
  term: string;
  seen: string[];
  label?: true;
}

/**
 * How many terms each round asks for, and how many lists of each. Early terms are read at length, to find members.
 * Later ones need only enough lists to show what they co-occur with. `budget` is the round's share of the queries that
 * a source with a budget has left.
 */
const ROUNDS = [
  { terms: 40, snippets: 200, budget: 0.3 },
  { terms: 30, snippets: 50, budget: 0.35 },
  { terms: 80, snippets: 20, budget: 0.55 },
  { terms: 110, snippets: 14, budget: 1 },
];

/**
 * WordNet's definitions hold few lists of any one concept, so their rounds are this much smaller. Beside the taxonomy
 * they add little but examples.
 */
const ON_DEFINITIONS = { alone: [1, 0.6, 0.35, 0], withTaxonomy: [0.4, 0.55, 0, 0] };

const NAMED_ROUND = 2;
const LABEL_SNIPPETS = 80;
/** Of the snippets that hold a term near a list, about half have it as an item. */
const SNIPPETS_PER_LIST = 2;
const BUDGETED_SNIPPETS = 500;

const MOST_IN_A_ROUND = 1000;
const MOST_FORMS = 8;

/** The first round asks for the seeds' words, every seed's likeliest first. */
export function seedProbes(job: Mining, searches: LanguageSearch[], lexicon: Lexicon): LanguageSearch[] {
  return searches.map((search) => {
    const { read } = formReader(lexicon, search.language);
    const byRank = search.seeds
      .flatMap((words) => words.map(({ value }, rank) => ({ value, rank })))
      .sort((a, b) => a.rank - b.rank)
      .map(({ value }) => value);
    const words = [...byRank, ...search.barred.slice(0, 6), ...search.accepted];
    const candidates = words.map((term) => ({ key: read(term).key, term, seen: [] }));
    return addProbes(job, searches, search, () => candidates, lexicon);
  });
}

/** The searches with the next round's probes, or undefined when mining is over. */
export function nextProbes(job: Mining, analyses: ListAnalysis[], lexicon: Lexicon): LanguageSearch[] | undefined {
  if (job.rounds >= ROUNDS.length) return undefined;
  const before = analyses.map(({ search }) => search);
  const searches = analyses.map((analysis) => {
    const reader = formReader(lexicon, analysis.search.language);
    const named = (job.rounds === NAMED_ROUND && analysis.search.named) || [];
    const candidatesFor = function* (wanted: number): Generator<Candidate> {
      for (const term of named) yield { key: reader.read(term).key, term, seen: [] };
      yield* candidatesOf(analysis, wanted, reader);
    };
    return addProbes(job, before, analysis.search, candidatesFor, lexicon);
  });
  const waiting = job.rounds < NAMED_ROUND && searches.some(({ named }) => named);
  return waiting || searches.some(({ probes }) => probes.some(({ answered }) => !answered)) ? searches : undefined;
}

/** The likeliest names of the concept, and then terms, from the prior and from the text by turns. */
function* candidatesOf(analysis: ListAnalysis, wanted: number, reader: FormReader): Generator<Candidate> {
  const { search, graph, propagation } = analysis;
  if (!propagation) return;
  const ofSeeds = bestLabels(graph, 1, 0.25, (label) => propagation.support.anchors.labels[label]!);
  const ofMembers = bestLabels(graph, 2, 0.15, (label) => labelStrength([label], 0, propagation.support.labels));
  for (const key of [...ofSeeds, ...ofMembers])
    yield { key, term: reader.read(key).term ?? key, seen: [], label: true };

  const guesses = (search.prior ?? [])
    .filter(({ term }) => !graph.find(term)?.probe)
    .sort((a, b) => b.probability - a.probability);
  const found = bestCandidates(graph, propagation.support, analysis.model, wanted);
  for (let at = 0; at < Math.max(guesses.length, found.length); at++) {
    const [guess, node] = [guesses[at]?.term, found[at]?.node];
    if (guess) yield { key: reader.read(guess).key, term: guess, seen: [] };
    if (!node) continue;
    const { term, forms } = spellingOf(node, analysis, reader);
    yield { key: node.form.term ? node.key : reader.read(term).key, term, seen: forms };
  }
}

/** The best of the labels that score at least `least`, as keys. */
function bestLabels(graph: ListGraph, most: number, least: number, scoreOf: (label: number) => number): string[] {
  return [...graph.labels.keys()]
    .filter((label) => scoreOf(label) >= least)
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .slice(0, most)
    .map((label) => graph.labelKey(label));
}

/** Adds as many candidates as this round can afford. */
function addProbes(
  job: Mining,
  searches: LanguageSearch[],
  search: LanguageSearch,
  candidatesFor: (wanted: number) => Iterable<Candidate>,
  lexicon: Lexicon,
): LanguageSearch {
  const { embedded, free } = job.text[search.language]!;
  const round = ROUNDS[job.rounds]!;
  const smaller = job.concept.evidence.includes('wordnet') ? ON_DEFINITIONS.withTaxonomy : ON_DEFINITIONS.alone;
  const scale = embedded ? smaller[job.rounds]! : 1;
  const depth = scale * (job.search.readsLists ? 1 : SNIPPETS_PER_LIST);
  const wider = job.rounds > 1 ? Math.max(1, (job.concept.top ?? 0) / 300) : 1;
  const budget = budgetOf(job, searches, search);
  const room = Math.min(
    MOST_IN_A_ROUND,
    Math.ceil(round.terms * wider * scale),
    free ? Infinity : (budget ?? Infinity),
  );
  if (room <= 0) return search;

  const vocabulary = lexicon.vocabulary(search.language);
  const probes = new Map(search.probes.map((probe) => [nameOf(probe), probe]));
  for (const candidate of candidatesFor(room)) {
    const { key, term, seen, label } = candidate;
    const added = probes.size - search.probes.length;
    if (added >= room) break;
    if (probes.has(nameOf(candidate))) continue;
    const budgeted = added < (budget ?? 0);
    // An index keeps "scissors" under its key, which is no form of it.
    const spellings = fold(term, search.language) === key ? seen : [key, ...seen];
    probes.set(nameOf(candidate), {
      key,
      forms: [...new Set([...vocabulary.inflect(term), ...spellings])].slice(0, MOST_FORMS),
      wanted: budgeted ? BUDGETED_SNIPPETS : Math.ceil((label ? LABEL_SNIPPETS : round.snippets) * depth),
      ...(label && { label }),
      ...(free && !budgeted && { free }),
    });
  }
  return { ...search, probes: [...probes.values()] };
}

function nameOf({ key, label }: Candidate | Probe): string {
  return label ? `label ${key}` : key;
}

/** How many of this round's queries a source with a budget may be asked in one language. */
function budgetOf(
  { search: { budget }, rounds }: Mining,
  searches: LanguageSearch[],
  { language }: LanguageSearch,
): number | undefined {
  if (budget === undefined) return undefined;
  const spent = searches.flatMap(({ probes }) => probes).filter(({ free }) => !free).length;
  // The target language's own text is worth twice the bridge's.
  const part = searches.length === 1 ? 1 : language === searches[0]!.language ? 2 / 3 : 1 / 3;
  return Math.floor((budget - spent) * ROUNDS[rounds]!.budget * part);
}
