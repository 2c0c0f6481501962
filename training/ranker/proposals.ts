import type { Job } from '../../lib/expand/types.ts';
import type { Lexicon } from '../../lib/lexicon/types.ts';
import type { Dictionary, Pair } from '../../lib/sources/dictionary/types.ts';
import { codeOf } from '../../lib/text/language.ts';
import type { TrainingConcept } from '../concepts.ts';
import { seeded } from './boost.ts';
import type { Trial } from './trials.ts';

// Lists and glossaries such as users bring, made from the training concepts.

/** The share of an answer that is right, from the best chat models to the smallest. */
const QUALITIES = [1, 0.97, 0.95, 0.9, 0.85, 0.8, 0.8, 0.7, 0.5, 0.3, 0.15, 0.05];
const LENGTHS = [2, 5, 12, 25, 40, 40, 40, 40, 50, 50, 50];
const LONG_LIST = 900;

export interface Material {
  concepts: TrainingConcept[];
  lexicon: Lexicon;
  /** The errors of a plain run, likeliest first. */
  nearMisses: string[];
}

/** An invented word: the start of one and the end of another. */
export function splice(one: string, other: string): string {
  return one.slice(0, 1 + (one.length >> 1)) + other.slice(other.length >> 1).toLowerCase();
}

/** Members mixed with near misses, strays, invented words and words left untranslated. */
export function answerFor(
  { concept, request, places, luck }: Trial,
  { concepts, lexicon, nearMisses }: Material,
  long = false,
): NonNullable<Job['proposed']> {
  const random = seeded(luck);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  const [from, to] = [codeOf(request.from), codeOf(request.to)];
  const [core, vocabulary] = [concept.core[to]!, lexicon.vocabulary(to)];
  const others = concepts.filter((other) => other !== concept && other.members[to]);
  const stray = (): string => pick(pick(others).members[to]!);
  const invented = (): string => {
    const [one, other] = [stray(), random() < 0.5 ? stray() : pick(core)[0]!];
    return random() < 0.3 ? one + other.toLowerCase() : splice(one, other);
  };
  const anyWord = (): string => vocabulary.at(Math.floor(random() * vocabulary.size)).term;
  const nearMiss = (): string => nearMisses[Math.floor(random() * Math.min(40, nearMisses.length))] ?? stray();
  const untranslated = (): string => pick(concept.members[from]!);
  // Each list has its own habits of error.
  const errors = [
    stray,
    stray,
    invented,
    ...Array.from({ length: 3 }, () => pick([stray, invented, anyWord, nearMiss, nearMiss, untranslated])),
  ];

  random();
  const [quality, length] = [pick(QUALITIES), pick(LENGTHS)];
  const members = [
    ...core.flatMap(([word], place) => (places.includes(place) ? [] : word!)),
    ...concept.members[to]!.filter((word) => !core.flat().includes(word)),
  ]
    .map((word, place) => ({ word, turn: place * (0.3 + random()) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ word }) => word);
  const terms: string[] = [];
  while (terms.length < length && members.length > 0)
    terms.push(random() < quality ? members.shift()! : pick(errors)());
  if (long)
    terms.push(
      ...nearMisses.filter(() => random() < 0.3),
      ...Array.from({ length: LONG_LIST }, () => pick([anyWord, anyWord, stray, invented])()),
    );
  const translations = places.map((place, seed) =>
    random() < quality ** 0.5 && core[place]
      ? pick(core[place])
      : random() < 0.4
        ? request.seeds[seed]!
        : pick(errors)(),
  );
  return { translations, terms: [...new Set(terms)] };
}

/** About half of all the concepts' must-have members, but not the seeds. */
export function glossaryFor({ request, luck }: Trial, concepts: TrainingConcept[]): Dictionary {
  const random = seeded(luck);
  const [from, to] = [codeOf(request.from), codeOf(request.to)];
  const pairs = concepts
    .flatMap(({ core }) => core[from]!.map(([word], place): Pair => [word!, core[to]![place]![0]!]))
    .filter(([word]) => random() < 0.5 && !request.seeds.includes(word));
  return {
    name: 'glossary',
    version: '1',
    credit: { name: 'glossary', licence: 'none' },
    languages: [from, to],
    pairs: () => pairs,
    lookUp: async (words) => words.map((word) => pairs.flatMap(([source, target]) => (source === word ? target : []))),
  };
}
