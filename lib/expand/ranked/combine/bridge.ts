import type { Lexicon, Sense } from '../../../lexicon/types.ts';
import { type LanguageCode, languageOf } from '../../../text/language.ts';
import { believe } from '../../senses/beliefs.ts';
import { hasCapital } from '../../translate/readings.ts';
import type { Pool } from './pool.ts';
import type { Understood } from './understand.ts';

/** The best members show what kind of words the concept has. */
const LEADING = 15;

/** Carries the bridge language's members across, each in the concept's sense. The pool has the target's text already. */
export function carryAcross(
  members: Understood[],
  pool: Pool,
  from: LanguageCode,
  to: LanguageCode,
  lexicon: Lexicon,
): void {
  const vocabulary = lexicon.vocabulary(to);
  const leading = members.slice(0, LEADING);
  const names = languageOf(from).capitalNouns ? [] : leading.filter(({ term }) => hasCapital(term));
  // Most names are written alike in languages that share a script.
  const ofNames = names.length > 0.75 * leading.length && languageOf(from).scripts[0] === languageOf(to).scripts[0];
  const isTranslated = ({ term }: Understood): boolean =>
    lexicon
      .vocabulary(from)
      .find(term)
      .some((entry) => entry.term === term && entry.senses.some(({ sense }) => vocabulary.wordsFor(sense).length > 0));
  // Countries have translations. Brands have none, and a word that is spelled like one is another word.
  const untranslated = ofNames && names.filter(isTranslated).length < 0.6 * names.length;

  for (const { term, node, confidence, senses } of members) {
    const enter = (word: string, chance: number, sense?: Sense): void => {
      const entrant = pool.enter(word);
      if (confidence * chance <= entrant.bridge) return;
      entrant.bridge = confidence * chance;
      entrant.carried = { node, term };
      if (sense !== undefined && !entrant.given) entrant.sense = sense;
    };
    const ways = (untranslated ? [] : senses).flatMap(({ value: sense, share }) =>
      vocabulary
        .wordsFor(sense)
        .map((word, rank) => ({ ...word, sense, share, rank, listed: pool.find(word.term)?.text ?? 0 })),
    );
    if (ways.length === 0) {
      if (pool.find(term) || (ofNames && hasCapital(term)))
        enter(term, untranslated ? 1 : senses.length > 0 ? 0.6 : 0.85);
      continue;
    }

    const [best] = believe(
      ways.map((way) => [way.term, ((way.share * way.weight) / (1 + way.rank) ** 1.5) * (1 + 6 * way.listed)]),
    );
    for (const word of new Set(ways.map((way) => way.term))) {
      const own = ways.filter((way) => way.term === word);
      const { sense, listed } = own[0]!;
      // One word for each member, and its synonyms only where the target's own text lists them too.
      if (word !== best!.value && listed < 0.1) continue;
      const right = Math.min(
        1,
        own.reduce((sum, way) => sum + way.share * Math.sqrt(way.weight), 0),
      );
      enter(word, (right + (1 - right) * listed) ** 0.6, sense);
    }
  }
}
