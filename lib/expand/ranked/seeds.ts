import type { Lexicon, Sense } from '../../lexicon/types.ts';
import { codeOf, type LanguageCode, languageOf } from '../../text/language.ts';
import { type Belief, believe } from '../senses/beliefs.ts';
import { barredSenses, seedSenses, sensesOf, translationsOf, wordsFor } from '../senses/priors.ts';
import { mayBeName, readingsOf } from '../translate/readings.ts';
import type { Job } from '../types.ts';
import type { LanguageSearch } from './lists/index.ts';
import type { RankedState } from './state.ts';

/** Candidates that the lexicon makes this much less likely than a seed's best are not worth a query. */
const NEGLIGIBLE = 0.008;

/** Where the search starts: the lexicon's beliefs, and a search for each language whose text will be read. */
export function firstState(job: Job, lexicon: Lexicon): RankedState {
  const { concept, text } = job;
  const to = codeOf(concept.to);
  const senses = seedSenses(job, lexicon);
  const translations = job.seeds.map((seed, index) => translationsOf(seed, senses[index]!, job, lexicon));
  const most = job.seeds.length > 12 ? 2 : job.search.budget ? 4 : 8;
  const search = (
    language: LanguageCode,
    seeds: Belief<string>[][],
    accepted: string[],
    barred: string[],
  ): LanguageSearch => ({
    language,
    corpus: { bytes: text[language]!.bytes, embedded: text[language]!.embedded ?? false },
    seeds: seeds.map((words) => words.filter(({ share }) => share >= NEGLIGIBLE * words[0]!.share).slice(0, most)),
    accepted,
    barred,
    rejected: language === to ? concept.reject : [],
    probes: [],
    samples: [],
  });

  const searches: LanguageSearch[] = [];
  if (concept.evidence.includes('text') && text[to]) {
    searches.push(search(to, translations, concept.accept, job.nonMembers));
  }
  const bridge = bridgeLanguage(job);
  if (bridge) {
    const usualWord = (meanings: Belief<Sense>[]): string | [] => wordsFor(meanings, bridge, lexicon)[0]?.value ?? [];
    searches.push(
      search(
        bridge,
        senses.map((meanings, index) => bridgeWords(job, index, meanings, bridge, lexicon)),
        [],
        barredSenses(concept, lexicon).flatMap(usualWord),
      ),
    );
  }
  return { senses, searches };
}

/** The other language with the most text. English has the most on a source that gives no sizes. */
function bridgeLanguage({ concept, text }: Job): LanguageCode | undefined {
  if (!concept.evidence.includes('bridge')) return undefined;
  const size = (language: LanguageCode): number => text[language]!.bytes ?? (language === 'en' ? 2 : 1) * 1e12;
  const others = (Object.keys(text) as LanguageCode[]).filter((language) => language !== codeOf(concept.to));
  return others.sort((a, b) => size(b) - size(a) || a.localeCompare(b))[0];
}

function bridgeWords(
  { concept, seeds }: Job,
  index: number,
  senses: Belief<Sense>[],
  bridge: LanguageCode,
  lexicon: Lexicon,
): Belief<string>[] {
  const from = codeOf(concept.from);
  const { word, candidates } = seeds[index]!;
  const source = lexicon.vocabulary(from);
  const itself: [string, number][] = [[word, 0.15]];
  if (bridge === from) {
    const readings = readingsOf(word, source, languageOf(from));
    return believe(readings.length > 0 ? readings.map(({ entry, weight }) => [entry.term, weight ** 3]) : itself);
  }
  const known = senses.length > 0 ? senses : sensesOf(candidates[0]?.term ?? word, codeOf(concept.to), lexicon);
  const words = wordsFor(known, bridge, lexicon).map(({ value, share }): [string, number] => [value, share]);
  const name = words.length === 0 || mayBeName(word, concept.seeds, source, languageOf(from));
  return believe(name ? [...words, ...itself] : words);
}
