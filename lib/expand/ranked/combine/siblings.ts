import type { Lexicon, Sense } from '../../../lexicon/types.ts';
import type { LanguageCode } from '../../../text/language.ts';
import type { Belief } from '../../senses/beliefs.ts';
import { ancestors, descendants, sizeOf } from '../../senses/classes.ts';
import type { Pool } from './pool.ts';

/** The size at which a class says half as much. */
const VAGUE = 230;
/** A sense less likely than this is not listed, and a class that says far less is not worth walking. */
const FAINT = 0.02;
const NEGLIGIBLE = FAINT / 10;

/** Adds the seeds' siblings in WordNet: every sense below their likely classes that the language has a word for. */
export function addSiblings(
  { classes, seeds, barred }: { classes: Belief<Sense>[]; seeds: Sense[]; barred: Sense[] },
  pool: Pool,
  language: LanguageCode,
  most: number,
  lexicon: Lexicon,
): void {
  const { senses, taxonomy } = lexicon;
  const vocabulary = lexicon.vocabulary(language);
  const chances = new Map<Sense, number>();
  for (const { value, share } of classes) {
    // Seeds that meet only under "act" or "artifact" do not make every act or artifact their kin.
    const telling = share / (1 + (sizeOf(value, lexicon) / VAGUE) ** 4);
    if (telling < NEGLIGIBLE) continue;
    for (const sense of descendants(value, lexicon) ?? [])
      if (sense !== value) chances.set(sense, (chances.get(sense) ?? 0) + telling);
  }
  // A seed's own classes describe it, and are not its kin.
  const aboveSeeds = new Set(seeds.flatMap((seed) => [...ancestors(seed, lexicon)]));
  for (const sense of aboveSeeds) if (!seeds.includes(sense)) chances.delete(sense);
  const scale = (root: Sense, factor: number): void => {
    for (const sense of descendants(root, lexicon) ?? [])
      if (chances.has(sense)) chances.set(sense, chances.get(sense)! * factor);
  };
  for (const sense of barred) {
    scale(sense, 0);
    for (const parent of taxonomy.hypernyms(sense)) if (!aboveSeeds.has(parent)) scale(parent, 0.4);
  }

  const individuals = seeds.filter((seed) => taxonomy.isInstance(seed)).length / Math.max(1, seeds.length);
  const typical = [...chances]
    .filter((pair) => pair[1] >= FAINT)
    .map(([sense, chance]) => {
      // "Nile" is no kind of landform, and "tributary" is no river's name.
      const alike = taxonomy.isInstance(sense) ? 0.1 + 0.9 * individuals : 1 - 0.9 * individuals;
      return { sense, chance: chance * alike, order: chance * alike * (0.1 + senses.commonness(sense)) };
    })
    .sort((a, b) => b.order - a.order);

  let place = 0;
  for (const { sense, chance } of typical) {
    if (place >= most || chance < FAINT) continue;
    const words = vocabulary.wordsFor(sense);
    const word =
      words.find(({ term }) => pool.find(term)?.given) ?? words.find(({ term }) => pool.find(term)) ?? words[0];
    if (!word) continue;
    const entrant = pool.enter(word.term);
    const own = vocabulary.find(word.term).find(({ term }) => term === word.term)?.senses ?? [];
    // A common word in a rare sense reads as an error: "bones" is no usual name of an instrument.
    const rank = Math.max(
      0,
      own
        .filter((link) => senses.partOfSpeech(link.sense) === senses.partOfSpeech(sense))
        .findIndex((link) => link.sense === sense),
    );
    const recognised = Math.max(senses.commonness(sense), 1 / (1 + 0.25 * rank));
    // A long list has no room for the obscure.
    const wordnet =
      (0.95 * chance ** 0.45 * word.weight ** 0.35 * recognised ** 0.6) /
      (1 + place++ / (60 + 800 * senses.commonness(sense)));
    if (wordnet <= entrant.wordnet) continue;
    entrant.wordnet = wordnet;
    if (!entrant.given) entrant.sense = sense;
  }
}
