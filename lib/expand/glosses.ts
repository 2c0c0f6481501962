import type { Term } from '../concept/result.ts';
import { centroid, cosine } from '../lexicon/similarity.ts';
import type { Lexicon, Sense } from '../lexicon/types.ts';
import { hasCapital } from '../text/characters.ts';
import { type LanguageCode, languageOf } from '../text/language.ts';
import { likeness } from '../text/likeness.ts';
import { addGaps } from './model/gaps.ts';
import { model } from './model/index.ts';
import type { Features } from './model/trees.ts';
import { borrow, compose } from './phrases/index.ts';
import { readingsOf } from './translate/readings.ts';

type Glossed = Pick<Term, 'term' | 'sense' | 'gloss'>;

const MOST_SENSES = 6;
const MOST_WORDS = 5;
/** The concept is taken from this many of its best terms. */
const SUREST = 20;
/** Another sense of a word may gloss it only if it is much the same. */
const SAME = 0.4;

/** Each term in the seeds' language: the usual word for its sense in this concept. */
export function glossesOf(
  terms: Glossed[],
  from: LanguageCode,
  to: LanguageCode,
  lexicon: Lexicon,
): (string | undefined)[] {
  return possibleGlosses(terms, from, to, lexicon).map((possible, at) => {
    const { term, sense, gloss } = terms[at]!;
    const chances = possible.map(({ features }) => model().gloss.probability(features));
    const best = gloss ?? possible[chances.indexOf(Math.max(...chances))]?.word;
    return best ?? (sense === undefined ? undefined : coinedGloss(term, sense, from, to, lexicon));
  });
}

export function possibleGlosses(
  terms: Glossed[],
  from: LanguageCode,
  to: LanguageCode,
  lexicon: Lexicon,
): { word: string; features: Features }[][] {
  const { vectors } = lexicon;
  const [source, target] = [lexicon.vocabulary(from), lexicon.vocabulary(to)];
  const senses = terms.map(({ term, gloss }) =>
    (gloss === undefined ? readingsOf(term, target, languageOf(to)) : []).flatMap(({ entry, weight }) =>
      entry.senses.map((link, rank) => ({ sense: link.sense, weight: (weight * link.weight) / (1 + rank), rank })),
    ),
  );
  const centre = centroid(
    terms
      .slice(0, SUREST)
      .flatMap(({ sense }, at) =>
        (sense === undefined ? senses[at]! : [{ sense, weight: 1 }]).map(
          (each) => [vectors.of(each.sense), each.weight] as const,
        ),
      ),
  );

  return terms.map(({ term, sense: ownSense }, at) => {
    const own = ownSense === undefined ? undefined : vectors.of(ownSense);
    const towards = own ?? centre;
    const fitting = senses[at]!.filter(({ sense, rank }) => rank < MOST_SENSES || sense === ownSense)
      .map((each) => {
        const vector = towards && vectors.of(each.sense);
        return { ...each, fit: vector ? cosine(vector, towards) : 0 };
      })
      .filter(({ sense, fit }) => !own || sense === ownSense || fit > SAME)
      .sort((a, b) => b.fit - a.fit);
    const possible = new Map<string, Record<string, number>>();
    for (const { sense, fit, weight } of fitting) {
      for (const [rank, word] of source.wordsFor(sense).slice(0, MOST_WORDS).entries()) {
        if (source.isVulgar(word.term, sense) && !target.isVulgar(term, sense)) continue;
        const frequency = word.frequency ?? Number.NaN;
        const gloss = possible.get(word.term) ?? {
          ownSense: ownSense === undefined ? Number.NaN : Number(sense === ownSense),
          fit,
          senseWeight: weight,
          weight: word.weight,
          rank,
          frequency,
          aboveTerm: frequency - (target.frequency(term) ?? Number.NaN),
          cognate: likeness(word.term, term),
          capital: Number(hasCapital(word.term)),
          support: 0,
        };
        gloss.support! += (weight * word.weight) / (1 + rank);
        possible.set(word.term, gloss);
      }
    }
    const rivals = [...possible].map(([word, gloss]) => ({ word, features: { gloss } }));
    addGaps(
      rivals.map(({ features }) => features),
      ['gloss.fit', 'gloss.frequency', 'gloss.support', 'gloss.cognate'],
    );
    return rivals;
  });
}

/** For a sense that was not reached through the term's own entry, or that the seeds' language has no word for. */
function coinedGloss(
  term: string,
  sense: Sense,
  from: LanguageCode,
  to: LanguageCode,
  lexicon: Lexicon,
): string | undefined {
  const [word] = lexicon.vocabulary(from).wordsFor(sense);
  const [english] = lexicon.vocabulary('en').wordsFor(sense);
  return (word ?? borrow(term, to, from, lexicon)[0] ?? compose(term, to, from, lexicon)[0] ?? english)?.term;
}
