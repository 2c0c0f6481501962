import { obtain } from '../../../lib/common/obtain.ts';
import type { Sense } from '../../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../../lib/text/language.ts';
import { type Links, sum, votesFor } from '../links.ts';
import { wordList } from '../wordfreq.ts';
import type { Synset } from '../wordnet.ts';
import type { Known, Signal } from './evidence.ts';
import type { Likeness } from './labse.ts';
import type { Words } from './words.ts';

/** A sense that a word may have. */
export interface Guess {
  key: string;
  sense: Sense;
  features: number[];
  /** The mean, over the pivot languages, of its cosine with the sense's words. Undefined if the model read none. */
  cosine?: number;
  /** The sense's share of the use of the words that point to it. */
  share: number;
  /** The signals that point to it. */
  signals: Signal[];
  /** Whether the other languages' words for it are names. */
  isName: boolean;
}

/** What one other language's word says for a sense. */
interface Vote {
  support: number;
  /** The sense's share of that word's use. */
  share: number;
  /** That word's frequency, if it is known. */
  zipf?: number;
  /** 1 for a capital that marks a name, -1 for a small letter, and 0 if case tells nothing. */
  name: number;
}

const MOST_GUESSES = 5;

/** For each word, the senses that its clues' words have, with what a fitted model needs to judge them. */
export function guesser(
  own: Links,
  { zipfOf, signals }: Words,
  likeness: Likeness,
  known: Known,
): (key: string) => Guess[] {
  const all = [likeness.signal, ...signals];
  const endingOdds = endingOddsOf(own, known.synsets);
  return (key) => {
    const ranked = [...votesOn(key, all, known)]
      .map(([sense, bySignal]) => ({ sense, bySignal, total: sum(bySignal.flat().map(({ support }) => support)) }))
      .sort((a, b) => b.total - a.total);
    return ranked.slice(0, MOST_GUESSES).map(({ sense, bySignal, total }, place) => {
      const mean = (value: (vote: Vote) => number): number =>
        sum(bySignal.flat().map((vote) => vote.support * value(vote))) / total;
      const rival = ranked[place === 0 ? 1 : 0]?.total ?? 0;
      const named = likeness.toSense(key, sense);
      const [cosines, gaps] = [named.map(({ cosine }) => cosine), named.map(({ behind }) => behind)];
      const cosine = named.length > 0 ? sum(cosines) / named.length : undefined;
      const share = mean((vote) => vote.share);
      const features = [
        ...bySignal.flatMap((votes) => [
          Math.sqrt(sum(votes.map(({ support }) => support))),
          Math.max(0, ...votes.map(({ support }) => support)),
          Math.sqrt(votes.length),
        ]),
        Number(named.length === 0),
        Math.sqrt(named.length),
        10 * Math.max(0, ...cosines),
        10 * (cosine ?? 0),
        (10 * sum(gaps)) / (named.length || 1),
        total / (total + rival),
        total / ranked[0]!.total,
        share,
        mean(({ zipf }) => (zipf && zipfOf(key) ? Math.abs(zipf - zipfOf(key)) : 0.5)),
        known.commonness[sense]!,
        endingOdds(key, sense),
        zipfOf(key),
      ];
      const isName = mean(({ name }) => name) > 0;
      const pointing = all.filter((_, index) => bySignal[index]!.length > 0);
      return { key, sense, features, cosine, share, isName, signals: pointing };
    });
  };
}

/** For each sense and signal, the best vote of each language. */
function votesOn(key: string, signals: Signal[], { links, synsets, commonness }: Known): Map<Sense, Vote[][]> {
  const found = new Map<Sense, Map<LanguageCode, Vote>[]>();
  for (const [place, { clues }] of signals.entries()) {
    for (const { language, key: theirs, strength } of clues.get(key) ?? []) {
      const senses = [...(links[language].byKey.get(theirs) ?? [])];
      const priors = senses.map(([sense, link]) => link.weight * votesFor(link) * (commonness[sense]! + 0.1));
      const [allPriors, zipf] = [sum(priors), wordList(language)?.get(theirs)];
      for (const [index, [sense, { weight, claims }]] of senses.entries()) {
        const share = priors[index]! / allPriors;
        const support = strength * weight * share ** 0.25;
        const best = obtain(found, sense, () => signals.map(() => new Map()))[place]!;
        if (support <= (best.get(language)?.support ?? 0)) continue;
        const { term } = claims[0]!;
        const tells = !['de', 'en'].includes(language) || synsets[sense]!.instance;
        const name = tells ? Number(/^\p{Lu}/u.test(term)) - Number(/^\p{Ll}/u.test(term)) : 0;
        best.set(language, { support, share, zipf, name });
      }
    }
  }
  return new Map([...found].map(([sense, bySignal]) => [sense, bySignal.map((votes) => [...votes.values()])]));
}

/** The logarithm of how much likelier a word's last letters make a sense's part of speech, among the entries. */
function endingOddsOf({ language, byKey }: Links, synsets: Synset[]): (key: string, sense: Sense) => number {
  const counts = new Map<string, number>();
  const endingOf = (key: string): string => key.slice(language === 'ko' ? -1 : -2);
  const kindsOf = (key: string): Set<string> =>
    new Set([...(byKey.get(key)?.keys() ?? [])].map((sense) => synsets[sense]!.partOfSpeech));
  for (const key of byKey.keys()) {
    for (const kind of ['any', ...kindsOf(key)]) {
      for (const item of [kind, `${kind} ${endingOf(key)}`]) counts.set(item, (counts.get(item) ?? 0) + 1);
    }
  }
  return (key, sense) => {
    const kind = synsets[sense]!.partOfSpeech;
    const prior = (counts.get(kind) ?? 1) / counts.get('any')!;
    // The word itself is left out, so that entries are judged as new words are.
    const seen = (counts.get(`${kind} ${endingOf(key)}`) ?? 0) - Number(kindsOf(key).has(kind));
    const all = (counts.get(`any ${endingOf(key)}`) ?? 0) - Number(byKey.has(key));
    return Math.log((seen + 3 * prior) / (all + 3) / prior);
  };
}
