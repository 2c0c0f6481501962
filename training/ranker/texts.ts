import type { Answer, Query, SearchSource } from '../../lib/sources/search/types.ts';
import { codeOf } from '../../lib/text/language.ts';
import { isMember } from '../concepts.ts';
import { excerpt, thinned } from '../lists/texts.ts';
import { seeded } from './boost.ts';
import type { Trial } from './trials.ts';

const EXCERPT_LISTS = [1, 3, 3, 10];
/** A text on a concept's subject has about this share of its members. */
const MENTIONED = 0.6;

/** The whole corpora, or a poorer source made from them. */
export async function textFor(trial: Trial, corpora: SearchSource): Promise<SearchSource> {
  const { text, request, concept, places, luck } = trial;
  if (text !== 'thinned' && text !== 'excerpt') return corpora;
  const to = codeOf(request.to);
  const random = seeded(luck);
  const step = luck % 2 ? 6 : 30;
  const seeds = places.map((place) => concept.core[to]![place]![0]!);
  const lists =
    text === 'thinned' ? thinned(corpora, step) : await excerpt(corpora, to, seeds, EXCERPT_LISTS[luck % 4]!);
  const share = text === 'thinned' ? 1 / step : 10 ** (-2 - ((luck >> 2) % 8) / 2);

  const counts = async (query: Query): Promise<Answer> => {
    const [whole] = (await corpora.answer([query])) as [Answer];
    const { terms } = query.match as Query['match'] & { kind: 'all' };
    const occurrences = whole.occurrences?.map(({ count }, at) => {
      const isOnSubject = text === 'excerpt' && isMember(terms[at]!, concept, to) && random() < MENTIONED;
      const kept = Math.floor(count * share + random()) + (isOnSubject ? Math.ceil(30 ** random()) : 0);
      return { count: kept, documents: kept };
    });
    return { ...whole, occurrences };
  };
  return {
    ...lists,
    async coverage(language) {
      const whole = text === 'thinned' || language === to ? await corpora.coverage(language) : undefined;
      return whole && { ...whole, bytes: whole.bytes! * share, usage: false };
    },
    answer: (queries) =>
      Promise.all(queries.map(async (query) => (query.each ? counts(query) : (await lists.answer([query]))[0]!))),
  };
}
