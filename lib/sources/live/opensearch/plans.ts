import { type Language, languageOf } from '../../../text/language.ts';
import { searchKeys } from '../../../text/search-text.ts';
import { termsOf, type WordMatch } from '../../corpus/index/word-index.ts';
import { matcherFor } from '../../corpus/search/matcher.ts';
import { DEFINITION_SHARE } from '../../search/query.ts';
import type { Answer, Match, Query } from '../../search/types.ts';
import { GAP_SAMPLE, gapCount } from '../checks.ts';
import { freeConjunctions } from '../web-text.ts';
import { KIND_ORDER, OWN } from './layout.ts';
import type { Found, Hit } from './multi-search.ts';
import { findPassages } from './passages.ts';
import type { Survey } from './survey.ts';

/** A query as a search's body, and the way from its hits to the answer. Terms go in JSON fields that know no operators. */
export interface Plan {
  body: { size: number; [option: string]: unknown };
  read(found: Found): Answer;
}

type Listed = Match & { kind: 'listed' };

/** `index.max_result_window`. */
const DEEPEST = 10_000;
/** How many words may stand between two items of one list, or an item and its conjunction. */
const LIST_REACH = 10;
/** Documents that are read to tell how often a term is listed, when no snippet is wanted. */
const LIST_SAMPLE = 30;
/** In a script without spaces, the engine's tokens may be single characters. */
const TOKENS_PER_WORD = 6;

const LEADING = {
  member: { kind: 'subject', share: DEFINITION_SHARE.member },
  label: { kind: 'predicate', share: DEFINITION_SHARE.label },
} as const;

/** The searches whose answers add up to the query's. There are none when nothing can match. */
export function planQuery(query: Query, field: string, { filter, loaded }: Survey): Plan[] {
  const { match, also = [] } = query;
  const language = languageOf(query.language);
  const size = Math.min(query.snippets, DEEPEST);
  const hasWord = (term: string): boolean => searchKeys(term, language).length > 0;
  const required = [...filter, ...also.map((word) => phrase(field, word))];
  if (match.kind !== 'listed') {
    const terms = termsOf(match);
    return terms.length > 0 && terms.every(hasWord) ? [wordPlan(match, size, field, required, language)] : [];
  }
  const listed = { ...match, forms: match.forms.filter(hasWord), beside: match.beside?.filter(hasWord) };
  if (listed.forms.length === 0 || listed.beside?.length === 0) return [];
  return loaded && also.length === 0
    ? storedListPlans(listed, size, filter, language)
    : [foundListPlan(listed, size, field, required, language)];
}

function wordPlan(match: WordMatch, size: number, field: string, filter: object[], language: Language): Plan {
  const loose = match.kind === 'gap' && language.unspaced && match.words > 0;
  const must =
    match.kind === 'gap'
      ? [{ intervals: { [field]: gapRule(match, loose) } }]
      : termsOf(match).map((term) => phrase(field, term));
  const matcher = matcherFor(match, language);
  return {
    body: {
      size: loose ? Math.max(size, GAP_SAMPLE) : size,
      query: { bool: { filter: [...filter, ...must] } },
      ...highlighting(field, termsOf(match)),
    },
    read({ total, hits }) {
      const snippets = hits.flatMap((hit) => {
        const text = fragmentsOf(hit, field)
          .filter((fragment) => matcher.test(fragment))
          .join(' … ');
        return text ? matcher.snippet(text) : [];
      });
      return {
        count: loose ? gapCount(total, hits.length, snippets.length) : total,
        snippets,
      };
    },
  };
}

function gapRule({ left, right, words }: Match & { kind: 'gap' }, loose: boolean): object {
  const within = (gaps: number) => ({ ordered: true, max_gaps: gaps, intervals: [exactly(left), exactly(right)] });
  if (loose || words === 0) return { all_of: within(words * TOKENS_PER_WORD) };
  return { all_of: { ...within(words), filter: { not_containing: { all_of: within(words - 1) } } } };
}

/** In an index that `corpus add` loaded, each list is a document of its own. */
function storedListPlans({ forms, beside, as }: Listed, size: number, filter: object[], language: Language): Plan[] {
  const folded = (term: string): string => searchKeys(term, language).join(' ');
  const groups = (beside ? [forms, beside] : [forms]).map((terms) => anyPhrase(OWN.list, terms.map(folded)));
  const plan = (most: number, kinds: object): Plan => ({
    body: {
      size: most,
      query: { bool: { filter: [...filter, ...groups], ...kinds } },
      sort: [OWN.order],
      stored_fields: '_none_',
      docvalue_fields: [OWN.sentence],
    },
    read: ({ total, hits }) => ({ count: total, snippets: hits.flatMap((hit) => hit.fields?.[OWN.sentence] ?? []) }),
  });
  if (size === 0) return [plan(0, {})];
  const { kind, share } = LEADING[as ?? 'member'];
  const leading = { term: { [OWN.kind]: kind } };
  return [plan(Math.ceil(share * size), { must: leading }), plan(size, { must_not: leading })];
}

/** In any other index commas cannot be seen. The likeliest documents are read, and their lists are found here. */
function foundListPlan(
  { forms, beside, as }: Listed,
  size: number,
  field: string,
  filter: object[],
  language: Language,
): Plan {
  const near = (others: string[]): object => {
    const intervals = [forms, others].map((terms) => ({ any_of: { intervals: terms.map(exactly) } }));
    const reach = LIST_REACH * (language.unspaced ? 2 : 1);
    return { intervals: { [field]: { all_of: { ordered: false, max_gaps: reach, intervals } } } };
  };
  const cues = beside ?? (as === 'label' ? [...language.examples, ...language.copulas] : freeConjunctions(language));
  const likely = cues.length > 0 ? near(cues) : { match_all: {} };
  const matchers = (beside ? [forms, beside] : [forms]).map((terms) => matcherFor({ kind: 'all', terms }, language));
  return {
    body: {
      size: Math.max(size, LIST_SAMPLE),
      query: {
        bool: {
          filter: [...filter, beside ? likely : anyPhrase(field, forms)],
          should: { constant_score: { filter: likely } },
        },
      },
      aggs: { likely: { filter: likely } },
      ...highlighting(field, forms),
    },
    read({ hits, aggregations }) {
      const lists = hits
        .flatMap((hit) => fragmentsOf(hit, field))
        .flatMap((fragment) => findPassages(fragment, language))
        .filter(({ list }) => matchers.every((matcher) => matcher.test(list)));
      const unread = Math.max(1, (aggregations.likely?.doc_count ?? 0) / Math.max(1, hits.length));
      const { kind, share } = LEADING[as ?? 'member'];
      const leading = lists.filter((list) => list.kind === kind).slice(0, Math.ceil(share * size));
      const rest = lists.filter((list) => list.kind !== kind).sort((a, b) => KIND_ORDER[a.kind] - KIND_ORDER[b.kind]);
      return {
        count: Math.round(lists.length * unread),
        snippets: [...leading, ...rest].map(({ sentence }) => sentence),
      };
    },
  };
}

/** Fragments spare a long document the journey. */
function highlighting(field: string, terms: string[]): object {
  const fragments = { fragment_size: 600, number_of_fragments: 5, highlight_query: anyPhrase(field, terms) };
  return { _source: false, highlight: { pre_tags: [''], post_tags: [''], fields: { [field]: fragments } } };
}

function fragmentsOf(hit: Hit, field: string): string[] {
  return hit.highlight?.[field] ?? [];
}

function phrase(field: string, term: string): object {
  return { match_phrase: { [field]: term } };
}

function anyPhrase(field: string, terms: string[]): object {
  return { bool: { should: [...new Set(terms)].map((term) => phrase(field, term)) } };
}

function exactly(term: string): object {
  return { match: { query: term, ordered: true, max_gaps: 0 } };
}
