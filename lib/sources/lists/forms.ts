import { obtain } from '../../common/obtain.ts';
import { hashOf } from '../../common/random.ts';
import type { Entry, Lexicon, PartOfSpeech, Sense, Vocabulary } from '../../lexicon/types.ts';
import { fold } from '../../text/fold.ts';
import { type Language, type LanguageCode, languageOf } from '../../text/language.ts';
import { formMemory } from './form-memory.ts';
import { idOf } from './ids.ts';

/** A word or phrase as it stands in text, with what the lexicon makes of it. */
export interface Form {
  text: string;
  /** Of `text`. */
  hash: number;
  folded: string;
  /** Shared by all forms of one term: its dictionary form, folded. */
  key: string;
  /** The key's number. */
  id: number;
  /** It could be a form of another word too, as "Buchen" of "Buch" or "Buche". */
  contested: boolean;
  /** The dictionary form, where the lexicon has one. */
  term: string | null;
  noun: boolean;
  /** It is an adjective about as often as a noun, or more. */
  adjective: boolean;
  /** How well known its commonest sense is, from 0 to 1. */
  familiar: number;
  capital: boolean;
  /** Set for a word that is never a term. `closer` is "etc" or "other", and `examples` is "including". */
  grammar: 'article' | 'closer' | 'examples' | 'function' | null;
}

export interface FormReader {
  language: Language;
  vocabulary: Vocabulary;
  isNoun(sense: Sense): boolean;
  read(text: string): Form;
  readAt(text: string, start: number, end: number): Form;
  /** For a phrase that is known to be no entry, without the cost of looking. */
  readUnknown(text: string): Form;
}

/** "Eggs" is an entry of its own, yet nearly always the plural of a far commoner one. "Pants" is not. */
const BASE_ADVANTAGE = 1.5;
const WELL_KNOWN = 0.6;

/** Enough for the words of a few dozen concepts. */
const REMEMBERED = 30_000;

const readers = new WeakMap<Lexicon, Map<LanguageCode, FormReader>>();

export function formReader(lexicon: Lexicon, code: LanguageCode): FormReader {
  const byLanguage = obtain(readers, lexicon, () => new Map<LanguageCode, FormReader>());
  return obtain(byLanguage, code, () => createFormReader(lexicon, languageOf(code), REMEMBERED));
}

export function createFormReader(lexicon: Lexicon, language: Language, remembered: number): FormReader {
  const { code } = language;
  const vocabulary = lexicon.vocabulary(code);
  const roles = new Map<string, Form['grammar']>([
    ...[...language.frequent, ...language.conjunctions].map((word) => [fold(word, code), 'function'] as const),
    ...language.examples.map((word) => [fold(word, code), 'examples'] as const),
    ...language.etcetera.map((word) => [fold(word, code), 'closer'] as const),
    ...language.articles.map((word) => [fold(word, code), 'article'] as const),
  ]);

  const isNoun = (sense: Sense): boolean => lexicon.senses.partOfSpeech(sense) === 'noun';
  const weightAs = (part: PartOfSpeech, { senses }: Entry): number => {
    let sum = 0;
    for (const { sense, weight } of senses) {
      if (lexicon.senses.partOfSpeech(sense) === part) sum += weight * (0.02 + lexicon.senses.commonness(sense));
    }
    return sum;
  };

  const nounWeight = (entry: Entry): number => weightAs('noun', entry);

  const familiarity = ({ senses }: Entry): number =>
    senses.reduce((most, { sense, weight }) => Math.max(most, weight * lexicon.senses.commonness(sense)), 0);

  const entryOf = ({ key, capital }: Form, bases: Entry[]): Entry | undefined => {
    const inCase = (entries: Entry[]): Entry | undefined =>
      entries.find(({ term }) => isCapitalised(term) === capital) ?? entries[0];
    const own = inCase(vocabulary.find(key));

    const base = inCase(bases.filter((entry) => nounWeight(entry) > 0));
    if (!own) return base ?? bases[0];
    if (!base) return own;
    const alike = own.senses.some(({ sense }) => base.senses.some((other) => other.sense === sense));
    // "Buche" is a beech, though "Buch" is commoner and has that form.
    if (!alike && nounWeight(own) > 0 && familiarity(own) >= WELL_KNOWN) return own;
    return nounWeight(base) > (alike ? 1 : BASE_ADVANTAGE) * nounWeight(own) ? base : own;
  };

  const readUnknown = (text: string): Form => {
    const key = fold(text, code);
    return {
      text,
      hash: hashOf(text),
      folded: key,
      key,
      id: idOf(key),
      contested: false,
      term: null,
      noun: false,
      adjective: false,
      familiar: 0,
      capital: isCapitalised(text),
      grammar: null,
    };
  };

  const describe = (text: string): Form => {
    const form = readUnknown(text);
    // "IT" and "US" are no pronouns.
    const role = /\p{L}/u.test(text) ? roles.get(form.key) : 'function';
    if (role && !/^\p{Lu}{2,}$/u.test(text)) form.grammar = role;
    if (form.grammar) return form;
    const bases = vocabulary.findUninflected(form.key);
    const entry = entryOf(form, bases);
    if (!entry) return form;
    const asNoun = nounWeight(entry);
    if (entry.term !== text) form.key = fold(entry.term, code);
    form.id = idOf(form.key);
    form.contested = form.key !== form.folded && bases.length > 1;
    form.term = entry.term;
    form.noun = asNoun > 0;
    form.adjective = weightAs('adjective', entry) > 0.7 * asNoun;
    form.familiar = familiarity(entry);
    return form;
  };

  const readAt = formMemory(describe, remembered);
  return { language, vocabulary, isNoun, readUnknown, readAt, read: (text) => readAt(text, 0, text.length) };
}

export function isCapitalised(text: string): boolean {
  const first = text.charCodeAt(0);
  return first < 128 ? first >= 65 && first <= 90 : /^\p{Lu}/u.test(text);
}
