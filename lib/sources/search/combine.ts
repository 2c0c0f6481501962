import { SourceError } from '../../platform/http/errors.ts';
import type { LanguageCode } from '../../text/language.ts';
import { distinct, failedAnswer } from './answers.ts';
import { examplesOf } from './query.ts';
import type { Answer, Coverage, Query, SearchSource, SearchTraits } from './types.ts';

/** Several sources as one: counts from those that have them, and snippets from all. */
export function combineSearch(sources: SearchSource[]): SearchSource {
  return {
    traits: combineTraits(sources.map((source) => source.traits)),
    async coverage(...asked) {
      const outcomes = await Promise.allSettled(sources.map((source) => source.coverage(...asked)));
      const found = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' && outcome.value) || []);
      const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? outcome.reason : []));
      // An outage is reported with the answers, if there is another source to give any.
      const stopping = errors.find((error) => found.length === 0 || !(error instanceof SourceError));
      if (stopping) throw stopping;
      const free = outcomes.some(
        (outcome, at) =>
          outcome.status === 'fulfilled' && outcome.value && !outcome.value.embedded && isFree(sources[at]!),
      );
      return found.length > 0
        ? { ...combineCoverage(found), ...(free && !sources.every(isFree) && { free }) }
        : undefined;
    },
    async answer(queries, signal) {
      const bySource = await Promise.all(sources.map((source) => answerCovered(source, queries, signal)));
      return queries.map((query, index) =>
        combineAnswers(
          query,
          bySource.flatMap((answers) => answers[index] ?? []),
        ),
      );
    },
  };
}

function isFree({ traits }: SearchSource): boolean {
  return traits.budget === undefined;
}

function combineTraits(all: SearchTraits[]): SearchTraits {
  const budgets = all.flatMap((traits) => traits.budget ?? []);
  const prices = all.flatMap((traits) => traits.price ?? []);
  const dollarsPerQuery = prices.reduce((sum, price) => sum + (price.dollarsPerQuery ?? 0), 0);
  const queriesPerMinute = Math.min(...prices.map((price) => price.queriesPerMinute));
  return {
    name: all.map((traits) => traits.name).join('+'),
    hasCounts: all.some((traits) => traits.hasCounts),
    countsTerms: all.some((traits) => traits.countsTerms),
    storable: all.every((traits) => traits.storable),
    restrictsLanguage: all.every((traits) => traits.restrictsLanguage),
    seesLists: all.every((traits) => traits.seesLists),
    readsLists: all.every((traits) => traits.readsLists),
    ...(budgets.length > 0 && { budget: Math.min(...budgets) }),
    ...(prices.length > 0 && { price: { queriesPerMinute, ...(dollarsPerQuery > 0 && { dollarsPerQuery }) } }),
  };
}

function combineCoverage(all: Coverage[]): Coverage {
  const real = all.filter((coverage) => !coverage.embedded);
  const frequentWords = real.find((coverage) => coverage.frequentWords)?.frequentWords;
  return {
    version: all.map((coverage) => coverage.version).join('+'),
    credits: all.flatMap((coverage) => coverage.credits),
    ...(all.every(({ bytes }) => bytes !== undefined) && { bytes: all.reduce((sum, { bytes }) => sum + bytes!, 0) }),
    ...(frequentWords && { frequentWords }),
    ...(all.some(({ usage }) => usage) && { usage: true }),
    ...(real.length === 0 && { embedded: true }),
  };
}

/** Undefined for a query in a language that the source lacks, and for one past its budget. */
async function answerCovered(
  source: SearchSource,
  queries: Query[],
  signal?: AbortSignal,
): Promise<(Answer | undefined)[]> {
  const isMeant = (query: Query): boolean =>
    query.each ? source.traits.countsTerms === true : !query.free || isFree(source);
  try {
    const covered = new Map<LanguageCode, Coverage | undefined>();
    for (const language of new Set(queries.map((query) => query.language))) {
      covered.set(language, await source.coverage(language, signal));
    }
    const isAsked = (query: Query): boolean => {
      const coverage = covered.get(query.language);
      return isMeant(query) && coverage !== undefined && (!examplesOf(query) || coverage.usage === true);
    };
    const asked = queries.filter(isAsked);
    const answers = (asked.length > 0 ? await source.answer(asked, signal) : []).values();
    return queries.map((query) => (isAsked(query) ? answers.next().value : undefined));
  } catch (error) {
    const failed = failedAnswer(error);
    return queries.map((query) => (isMeant(query) ? failed : undefined));
  }
}

function combineAnswers(query: Query, answers: Answer[]): Answer {
  const counts = answers.flatMap((answer) => answer.count ?? []);
  const sum = counts.reduce((total, count) => total + count, 0);
  const failure = answers.flatMap((answer) => answer.failure ?? []).join('; ');
  const lists = answers.flatMap((answer) => answer.lists ?? []);
  const occurrences = answers.find((answer) => answer.occurrences)?.occurrences;
  const usage = answers.find((answer) => answer.usage)?.usage;
  const longest = Math.max(0, ...answers.map((answer) => answer.snippets.length));
  const inTurns = Array.from({ length: longest }, (_, turn) =>
    answers.flatMap((answer) => answer.snippets[turn] ?? []),
  );
  return {
    // The source that failed may have had the only hits.
    count: counts.length === 0 || (sum === 0 && failure) ? null : sum,
    snippets: distinct(inTurns.flat(), query.snippets),
    ...(lists.length > 0 && { lists: Buffer.concat(lists) }),
    ...(occurrences && { occurrences }),
    ...(usage && { usage }),
    ...(failure && { failure }),
  };
}
