import type { Lexicon } from '../../lexicon/types.ts';
import { formReader } from '../../sources/lists/forms.ts';
import { fold } from '../../text/fold.ts';
import type { Job } from '../types.ts';
import type { Probe, Track } from './state.ts';

/** A term to ask for, with the spellings already seen. */
export interface Lead {
  key: string;
  term: string;
  seen: string[];
  label?: true;
}

/**
 * How many terms each round asks for, and how many lists of each. Early terms are read at length, to find members.
 * Later ones need only enough lists to show whose company they keep.
 */
const ROUNDS = [
  { terms: 40, snippets: 200 },
  { terms: 30, snippets: 50 },
  { terms: 80, snippets: 20 },
  { terms: 110, snippets: 14 },
];

/**
 * WordNet's definitions hold few lists of any one concept, so their rounds are this much smaller. Beside the taxonomy
 * they add little but examples.
 */
const ON_DEFINITIONS = { alone: [1, 0.6, 0.35, 0], withTaxonomy: [0.4, 0.55, 0, 0] };

/** On a ration, each round's share of the queries that are left. */
const RATIONS = [0.3, 0.35, 0.55, 1];
const LABEL_SNIPPETS = 80;
/** Of the snippets that hold a term near a list, about half have it as an item. */
const SNIPPETS_PER_LIST = 2;
const RATIONED_SNIPPETS = 500;

const MOST_IN_A_ROUND = 1000;
const MOST_FORMS = 8;

export const LAST_ROUND = ROUNDS.length;

function nameOf({ key, label }: Lead | Probe): string {
  return label ? `label ${key}` : key;
}

/** The first round asks for the seeds' candidates, every seed's likeliest first. */
export function seedProbes(job: Job, tracks: Track[], lexicon: Lexicon): Track[] {
  return tracks.map((track) => {
    const { read } = formReader(lexicon, track.language);
    const byRank = track.seeds
      .flatMap((words) => words.map(({ value }, rank) => ({ value, rank })))
      .sort((a, b) => a.rank - b.rank)
      .map(({ value }) => value);
    const words = [...byRank, ...track.barred.slice(0, 6), ...track.accepted];
    const leads = words.map((term) => ({ key: read(term).key, term, seen: [] }));
    return addProbes(job, tracks, track, () => leads, lexicon);
  });
}

/** Adds as many leads as this round can afford. */
export function addProbes(
  job: Job,
  tracks: Track[],
  track: Track,
  leadsFor: (wanted: number) => Iterable<Lead>,
  lexicon: Lexicon,
): Track {
  const { embedded, free } = job.text[track.language]!;
  const round = ROUNDS[job.rounds]!;
  const smaller = job.concept.evidence.includes('wordnet') ? ON_DEFINITIONS.withTaxonomy : ON_DEFINITIONS.alone;
  const scale = embedded ? smaller[job.rounds]! : 1;
  const depth = scale * (job.search.readsLists ? 1 : SNIPPETS_PER_LIST);
  const wider = job.rounds > 1 ? Math.max(1, (job.concept.top ?? 0) / 300) : 1;
  const ration = rationOf(job, tracks, track);
  const room = Math.min(
    MOST_IN_A_ROUND,
    Math.ceil(round.terms * wider * scale),
    free ? Infinity : (ration ?? Infinity),
  );
  if (room <= 0) return track;

  const vocabulary = lexicon.vocabulary(track.language);
  const probes = new Map(track.probes.map((probe) => [nameOf(probe), probe]));
  for (const lead of leadsFor(room)) {
    const { key, term, seen, label } = lead;
    const added = probes.size - track.probes.length;
    if (added >= room) break;
    if (probes.has(nameOf(lead))) continue;
    const rationed = added < (ration ?? 0);
    // An index keeps "scissors" under its key, which is no form of it.
    const spellings = fold(term, track.language) === key ? seen : [key, ...seen];
    probes.set(nameOf(lead), {
      key,
      forms: [...new Set([...vocabulary.inflect(term), ...spellings])].slice(0, MOST_FORMS),
      wanted: rationed ? RATIONED_SNIPPETS : Math.ceil((label ? LABEL_SNIPPETS : round.snippets) * depth),
      ...(label && { label }),
      ...(free && !rationed && { free }),
    });
  }
  return { ...track, probes: [...probes.values()] };
}

/** How many of this round's queries a source with a budget may be asked for one track. */
function rationOf({ search: { budget }, rounds }: Job, tracks: Track[], track: Track): number | undefined {
  if (budget === undefined) return undefined;
  const spent = tracks.flatMap(({ probes }) => probes).filter(({ free }) => !free).length;
  // The target language's own text is worth twice the bridge's.
  const part = tracks.length === 1 ? 1 : track.language === tracks[0]!.language ? 2 / 3 : 1 / 3;
  return Math.floor((budget - spent) * RATIONS[rounds]! * part);
}
