import { obtain } from '../../lib/common/obtain.ts';
import type { Choice } from '../../lib/expand/ranked/seeds/options.ts';
import type { RankedTranslation } from '../../lib/expand/ranked/seeds/translations.ts';
import { readingsOf } from '../../lib/expand/translate/readings.ts';
import { centroid, cosine } from '../../lib/lexicon/similarity.ts';
import type { Lexicon, Meaning, PartOfSpeech } from '../../lib/lexicon/types.ts';
import { type LanguageCode, languageOf } from '../../lib/text/language.ts';
import { isMember, labelKey, MAIN_LANGUAGES, type TrainingConcept } from '../concepts.ts';

// The concepts are labelled in words. A meaning takes its label from its words in three languages.

const PARTS: Record<string, PartOfSpeech> = { verbs: 'verb', adjectives: 'adjective', adverbs: 'adverb' };
/** A seed's sense is right if it is about as near to the concept as its nearest. A translation allows it more room. */
const SLACK = { alone: 0.05, translated: 0.15 };
const LEAST_COSINE = 0.25;

const partOf = ({ kind }: TrainingConcept): PartOfSpeech => PARTS[kind] ?? 'noun';

function sensesOf(word: string, language: LanguageCode, lexicon: Lexicon): Meaning[] {
  const readings = readingsOf(word, lexicon.vocabulary(language), languageOf(language));
  return readings.flatMap(({ entry }) => entry.senses.map(({ sense }) => sense));
}

export function isRightTerm(term: string, concept: TrainingConcept, language: LanguageCode, lexicon: Lexicon): boolean {
  if (isMember(term, concept, language)) return true;
  const vocabulary = lexicon.vocabulary(language);
  return (
    vocabulary.find(term).length === 0 &&
    vocabulary.findUninflected(term).some((base) => isMember(base.term, concept, language))
  );
}

/** Only the main languages have their must-have members in step. */
export function inStep(...languages: LanguageCode[]): boolean {
  return languages.every((code) => MAIN_LANGUAGES.some((main) => main === code));
}

const corePlaces = new WeakMap<string[][], Map<string, number[]>>();

/** Where a term stands among the must-have members. */
export function placesOf(term: string, { core }: TrainingConcept, language: LanguageCode): number[] {
  const places = obtain(corePlaces, core[language]!, () => {
    const byKey = new Map<string, number[]>();
    for (const [place, synonyms] of core[language]!.entries()) {
      for (const word of synonyms) obtain(byKey, labelKey(word, language), () => []).push(place);
    }
    return byKey;
  });
  return places.get(labelKey(term, language)) ?? [];
}

/** Any other member will do, if it was reached from the seed's own sense. Undefined where the labels cannot tell. */
export function isRightTranslation(
  { term, approximate }: RankedTranslation,
  { concept, place }: { concept: TrainingConcept; place: number },
  from: LanguageCode,
  to: LanguageCode,
): boolean | undefined {
  if (!isMember(term, concept, to)) return false;
  if (!inStep(from, to)) return approximate ? undefined : true;
  const places = placesOf(term, concept, to);
  return places.length > 0 || approximate ? places.includes(place) : true;
}

const meaningLabels = new WeakMap<TrainingConcept, Map<Meaning, boolean>>();

/** Two languages' words for it are members, or one that has hardly another sense. */
export function isRightMeaning(meaning: Meaning, concept: TrainingConcept, lexicon: Lexicon): boolean {
  return obtain(
    obtain(meaningLabels, concept, () => new Map()),
    meaning,
    () => {
      if (meaning >= lexicon.senses.count) return isMember(lexicon.vectors.nameOf(meaning)!, concept, 'en');
      const votes = MAIN_LANGUAGES.flatMap((language) => {
        const vocabulary = lexicon.vocabulary(language);
        const words = vocabulary.wordsFor(meaning).slice(0, 3);
        const members = words.filter(({ term }) => isMember(term, concept, language));
        const plain = members.some(({ term }) => vocabulary.find(term).flatMap(({ senses }) => senses).length <= 2);
        return words.length === 0 ? [] : members.length === 0 ? 0 : plain ? 2 : 1;
      });
      const fits = lexicon.senses.partOfSpeech(meaning) === partOf(concept);
      return fits && votes.reduce((sum: number, vote) => sum + vote, 0) >= Math.min(2, Math.max(1, votes.length));
    },
  );
}

const centres = new WeakMap<TrainingConcept, { centre: Float32Array; translated: Set<Meaning> }>();

function centreOf(concept: TrainingConcept, lexicon: Lexicon): { centre: Float32Array; translated: Set<Meaning> } {
  const { vectors } = lexicon;
  const translated = new Set<Meaning>();
  const lines = concept.core.en!.map((synonyms, place) => {
    const all = MAIN_LANGUAGES.flatMap((language) => [
      ...new Set(concept.core[language]![place]!.flatMap((word) => sensesOf(word, language, lexicon))),
    ]);
    const shared = all.filter((sense, at) => all.indexOf(sense) < at);
    for (const sense of shared) translated.add(sense);
    const name = concept.kind === 'names' ? (vectors.findName(synonyms[0]!) ?? []) : [];
    return [shared.length > 0 ? shared : all, name].flat().flatMap((meaning) => vectors.of(meaning) ?? []);
  });
  let centre = centroid(lines.flatMap((options) => options.map((vector) => [vector, 1 / options.length] as const)))!;
  for (let pass = 0; pass < 2; pass++) {
    const nearest = lines.map((options) => options.toSorted((a, b) => cosine(b, centre) - cosine(a, centre))[0]);
    centre = centroid(nearest.map((vector) => [vector, 1]))!;
  }
  return { centre, translated };
}

export function rightSenses(choices: Choice[], concept: TrainingConcept, lexicon: Lexicon): boolean[] {
  const { centre, translated } = obtain(centres, concept, () => centreOf(concept, lexicon));
  const fitting = choices.filter(({ meaning }) => lexicon.senses.partOfSpeech(meaning) === partOf(concept));
  const cosines = choices.map((choice) => {
    const vector = choice.vector ?? lexicon.vectors.of(choice.meaning);
    return vector && (fitting.length === 0 || fitting.includes(choice)) ? cosine(vector, centre) : -1;
  });
  const best = Math.max(LEAST_COSINE, ...cosines);
  return choices.map(
    ({ meaning }, at) => cosines[at]! >= best - (translated.has(meaning) ? SLACK.translated : SLACK.alone),
  );
}
