import { hash } from '../../lib/common/random.ts';
import { analyseLists, type ListAnalysis } from '../../lib/expand/ranked/lists/analysis.ts';
import type { ListModel } from '../../lib/expand/ranked/lists/model.ts';
import { type Mining, nextProbes, seedProbes } from '../../lib/expand/ranked/lists/probes.ts';
import type { LanguageSearch } from '../../lib/expand/ranked/lists/search.ts';
import { probeQuery } from '../../lib/expand/ranked/mine.ts';
import type { Lexicon } from '../../lib/lexicon/types.ts';
import { sizeOf } from '../../lib/sources/search/answers.ts';
import type { SearchSource } from '../../lib/sources/search/types.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { drawSeeds, MAIN_LANGUAGES, type TrainingConcept } from '../concepts.ts';
import { budgeted, excerpt, thinned } from './texts.ts';

export const TEXTS = ['whole', 'thinned', 'excerpt', 'budgeted', 'definitions'] as const;

/** A concept to mine, with some of its members as seeds, in one kind of text. */
export interface Trial {
  concept: TrainingConcept;
  language: LanguageCode;
  text: (typeof TEXTS)[number];
  seeds: string[];
  /** Decides whatever else varies between trials. */
  luck: number;
}

export interface Sources {
  lexicon: Lexicon;
  corpora: SearchSource;
  /** WordNet's, as on a new install. */
  definitions: SearchSource;
}

const SEED_COUNTS = [2, 3, 3, 3, 3, 4, 5, 6, 10];

/** Each concept in whole corpora of two languages and Chinese where labelled, an excerpt, and one other poor text. */
export function trialsOf(concepts: TrainingConcept[]): Trial[] {
  return concepts.flatMap((concept, at) => {
    const trial = (text: Trial['text'], language: LanguageCode): Trial => {
      const luck = hash(`${text} ${language} ${concept.id}`) >>> 4;
      const places = drawSeeds(concept, language, SEED_COUNTS[luck % SEED_COUNTS.length]!, luck);
      return {
        concept,
        language,
        text,
        seeds: places.map((place) => concept.core[language]![place]![0]!),
        luck: luck >>> 8,
      };
    };
    const turn = (offset: number): LanguageCode => MAIN_LANGUAGES[(at + offset) % MAIN_LANGUAGES.length]!;
    const poor = (['thinned', 'budgeted', 'definitions'] as const)[Math.floor(at / 3) % 3]!;
    return [
      trial('whole', turn(0)),
      trial('whole', turn(1)),
      ...(concept.core.zh ? [trial('whole', 'zh')] : []),
      trial('excerpt', turn(2)),
      trial(poor, poor === 'definitions' ? 'en' : turn(2)),
    ];
  });
}

/** Mines as the stages do, but from given seeds. Gives each round's analysis. */
export async function mineTrial(trial: Trial, sources: Sources, model: ListModel): Promise<ListAnalysis[]> {
  const { language, seeds } = trial;
  const { lexicon } = sources;
  const source = await sourceOf(trial, sources);
  const coverage = await source.coverage(language);
  if (!coverage) throw new Error(`The home has no corpus in "${language}".`);
  const mining: Mining = {
    concept: { evidence: ['text'] },
    search: source.traits,
    text: { [language]: coverage },
    rounds: 0,
  };
  const start: LanguageSearch = {
    language,
    corpus: { bytes: coverage.bytes, embedded: coverage.embedded ?? false },
    seeds: seeds.map((value) => [{ value, share: 1 }]),
    accepted: [],
    barred: [],
    rejected: [],
    probes: [],
    samples: [],
  };

  const analyses: ListAnalysis[] = [];
  for (let [search] = seedProbes(mining, [start], lexicon); search; ) {
    analyses.push(analyseLists(await answered(search, source), lexicon, model));
    search = nextProbes({ ...mining, rounds: analyses.length }, analyses.slice(-1), lexicon)?.[0];
  }
  return analyses;
}

async function sourceOf(
  { text, language, seeds, luck }: Trial,
  { corpora, definitions }: Sources,
): Promise<SearchSource> {
  if (text === 'thinned') return thinned(corpora, luck % 2 ? 6 : 30);
  if (text === 'budgeted') return budgeted(corpora, luck % 2 ? 20 : 40);
  if (text === 'excerpt') return excerpt(corpora, language, seeds, [1, 3, 3, 10][luck % 4]!);
  return text === 'definitions' ? definitions : corpora;
}

async function answered(search: LanguageSearch, source: SearchSource): Promise<LanguageSearch> {
  const done = search.probes.filter((probe) => probe.answered);
  const open = search.probes.slice(done.length);
  const answers = await source.answer(open.map((probe) => probeQuery(search.language, probe)));
  const probes = open.map((probe, at) => ({
    ...probe,
    answered: { snippets: sizeOf(answers[at]!), count: answers[at]!.count },
  }));
  const samples = answers.flatMap(({ lists }, at) =>
    lists ? { member: open[at]!.label ? null : open[at]!.key, lists } : [],
  );
  return { ...search, probes: [...done, ...probes], samples: [...search.samples, ...samples] };
}
