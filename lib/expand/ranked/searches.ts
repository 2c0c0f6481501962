import { hasCapital } from '../../text/characters.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';
import type { Context } from './context.ts';
import type { LanguageSearch } from './lists/index.ts';
import { rankMeanings } from './members/meanings.ts';
import { proposedTerms } from './proposals/read.ts';
import { optionsOf } from './seeds/options.ts';
import { type Member, understand } from './seeds/senses.ts';
import { rankTranslations } from './seeds/translations.ts';

/** A word this much less likely than a seed's best is not worth a query. */
const NEGLIGIBLE = 0.02;
const PRIOR_TERMS = 60;
const MOST_NAMED = 60;
const LEAST_PRIOR = 0.15;

/** A search for each language whose text will be read, starting from what the embedded data says. */
export function planSearches(context: Context): LanguageSearch[] {
  const { job, concept, to } = context;
  const languages = [...(concept.evidence.includes('text') && job.text[to] ? [to] : []), ...bridgeLanguage(context)];
  if (languages.length === 0) return [];

  const understanding = understand(context);
  const translations = rankTranslations(understanding, context);
  const likely = context.vectors ? rankMeanings(understanding, context).meanings.slice(0, PRIOR_TERMS) : [];
  // Without vectors the lists have to choose the senses, and need more to choose from.
  const most = job.seeds.length > 12 ? 2 : job.search.budget || context.vectors ? 3 : 6;
  const named = proposedTerms(context);
  return languages.map((language) => {
    const usualWord = (meaning: number | undefined): string[] =>
      meaning === undefined
        ? []
        : [context.nameOf(meaning) ?? context.wordsFor(meaning, language)[0]?.term ?? []].flat();
    const words = understanding.seeds.map((seed, index): [string, number][] =>
      language === to
        ? translations[index]!.map(({ term, probability }) => [term, probability])
        : bridgeWords(seed, index, language, context),
    );
    return {
      language,
      corpus: { bytes: job.text[language]!.bytes, embedded: job.text[language]!.embedded ?? false },
      seeds: words.map((weighted) => likeliest(weighted, most)),
      ...(context.vectors && {
        prior: likely
          .filter(({ probability }) => probability >= LEAST_PRIOR)
          .flatMap(({ meaning, probability }) => usualWord(meaning).map((term) => ({ term, probability }))),
      }),
      ...(language === to && named && { named: named.slice(0, MOST_NAMED) }),
      accepted: language === to ? concept.accept : [],
      barred:
        language === to
          ? job.nonMembers
          : concept.not.flatMap((word) => usualWord(optionsOf(word, context.from, context)[0]?.meaning)),
      rejected: language === to ? concept.reject : [],
      probes: [],
      samples: [],
    };
  });
}

/** The other language with the most text. English has the most on a source that gives no sizes. */
function bridgeLanguage({ concept, job: { text }, to }: Context): LanguageCode[] {
  if (!concept.evidence.includes('bridge')) return [];
  const size = (language: LanguageCode): number => text[language]!.bytes ?? (language === 'en' ? 2 : 1) * 1e12;
  const others = (Object.keys(text) as LanguageCode[]).filter((language) => language !== to);
  return others.sort((a, b) => size(b) - size(a) || a.localeCompare(b)).slice(0, 1);
}

function bridgeWords({ choices }: Member, index: number, language: LanguageCode, context: Context): [string, number][] {
  const typed = context.seeds[index]!;
  const words = choices
    .filter(({ ofHead }) => !ofHead)
    .flatMap(({ meaning, term, share, word }): [string, number][] =>
      language === context.from || word.name
        ? [[term, share]]
        : context.wordsFor(meaning, language).map((each, rank) => [each.term, (share * each.weight) / (1 + rank) ** 2]),
    );
  const mayBeName = hasCapital(typed) && !languageOf(context.from).capitalNouns && language !== context.from;
  return words.length === 0 || mayBeName ? [...words, [typed, 0.15]] : words;
}

function likeliest(weighted: [string, number][], most: number): LanguageSearch['seeds'][number] {
  const sums = new Map<string, number>();
  for (const [word, weight] of weighted) sums.set(word, (sums.get(word) ?? 0) + weight);
  const sorted = [...sums].sort((a, b) => b[1] - a[1]);
  const kept = sorted.filter(([, weight]) => weight >= NEGLIGIBLE * sorted[0]![1]).slice(0, most);
  const total = kept.reduce((sum, [, weight]) => sum + weight, 0);
  return kept.map(([value, weight]) => ({ value, share: weight / total }));
}
