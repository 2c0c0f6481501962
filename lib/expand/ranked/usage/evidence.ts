import { cosine } from '../../../lexicon/similarity.ts';
import { idOf } from '../../../sources/lists/ids.ts';
import type { TextTerm, Usage } from '../../../sources/usage/types.ts';
import { fold } from '../../../text/fold.ts';
import type { Context } from '../context.ts';
import type { Named } from '../members/routes.ts';
import { closest, type Option, optionsOf } from '../seeds/options.ts';
import type { Rendering } from '../words.ts';
import { relativeFeatures } from './relatives.ts';

/** A term that the text uses like the members, with the meaning of it or of its head that fits the concept best. */
export interface UsedTerm extends TextTerm {
  option: Option | undefined;
}

export interface UsageEvidence {
  /** The terms that have a meaning in the embedded data, and those that only the text knows. */
  known: Named[];
  novel: Rendering[];
  find(term: string): UsedTerm | undefined;
  /** Of any term. One that is not among the likest has only those that are the same for all. */
  featuresOf(term: string): Record<string, number>;
}

/** Finding an unknown term's head takes time, so only the first so many are looked into. */
const PARSED = 24;

/** What the answer of a usage search says of each term. `centre` is the concept's vector. */
export function usageEvidence(centre: Float32Array | undefined, context: Context): UsageEvidence | undefined {
  const { to, usage } = context;
  if (!usage?.answer) return undefined;
  const { ranking, members, size } = usage.answer;
  const keyOf = (term: string): string => fold(term, to);
  const vocabulary = context.lexicon.vocabulary(to);
  const terms = usage.answer.terms.map((used, place): UsedTerm => {
    const isKnown = vocabulary.find(used.term).length > 0 || context.vectors?.findName(used.term) !== undefined;
    const options = isKnown || place < PARSED ? optionsOf(used.term, to, context) : [];
    return { ...used, option: closest(options, centre) };
  });
  const byKey = new Map(terms.map((used) => [keyOf(used.term), used]));
  const ranks = new Map(ranking.map(({ id }, rank) => [id, rank]));
  const novel = new Map(terms.filter(({ option }) => !option || option.ofHead).map((used, rank) => [used, rank]));
  const relatives = relativeFeatures(usage, context);
  const ofConcept = { members: members.weight, typical: members.overall, size: Math.log10(size) };

  return {
    known: terms.flatMap((used) => (novel.has(used) ? [] : { term: used.term, options: [used.option!] })),
    novel: [...novel.keys()].map(({ term }) => ({ term, link: {} })),
    find: (term) => byKey.get(keyOf(term)),
    featuresOf(term) {
      const key = keyOf(term);
      const rank = ranks.get(idOf(key));
      if (rank === undefined) return ofConcept;
      const { id: _, count, ...likeness } = ranking[rank]!;
      const used = byKey.get(key);
      const head = used?.option?.ofHead ? used.option.vector : undefined;
      return {
        ...ofConcept,
        ...likeness,
        rank,
        relative: likeness.overall / members.overall,
        count,
        countGap: Math.log(count / members.count),
        ...(used && {
          novelRank: novel.get(used) ?? Number.NaN,
          head: head && centre ? cosine(head, centre) : Number.NaN,
          ...termhood(used, usage.answer!),
          ...relatives(key),
        }),
      };
    },
  };
}

function termhood({ whole, cohesion, capital, inflected }: TextTerm, { members }: Usage): Record<string, number> {
  const capitalGap = capital === null || members.weight === 0 ? Number.NaN : Math.abs(capital - members.capital);
  return { whole, cohesion: cohesion ?? Number.NaN, capitalGap, inflected };
}
