import { obtain } from '../../common/obtain.ts';
import { hashOf } from '../../common/random.ts';
import type { Lexicon, Sense, Vocabulary } from '../../lexicon/types.ts';
import { classAt, isCapitalised, QUOTE } from '../../text/characters.ts';
import { fold } from '../../text/fold.ts';
import { type Language, type LanguageCode, languageOf } from '../../text/language.ts';
import { lemmatizer } from '../../text/lemmas.ts';
import { type Span, scanTokens, type Visitor } from '../../text/tokens.ts';
import { wordMemory } from '../../text/word-table.ts';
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
  /** A span's words without quotation marks, and Chinese and Japanese by the character. */
  readWords(text: string, span: Span): Form[];
  /** For a phrase that is known to be no entry, without the cost of looking. */
  readUnknown(text: string): Form;
}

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
  const lemmaOf = lemmatizer(vocabulary, lexicon.senses);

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
    const lemma = form.grammar ? undefined : lemmaOf(text);
    if (!lemma) return form;
    if (lemma.term !== text) form.key = fold(lemma.term, code);
    if (form.key !== form.folded) form.id = idOf(form.key);
    form.contested = form.key !== form.folded && lemma.ambiguous;
    form.term = lemma.term;
    form.noun = lemma.noun;
    form.adjective = lemma.adjective;
    form.familiar = lemma.familiar;
    return form;
  };

  const readAt = wordMemory(describe, remembered);
  const readWords = (text: string, span: Span): Form[] => {
    const words: Form[] = [];
    const add: Visitor = (start, end, isWord) => {
      if (isWord || !(classAt(text, start) & QUOTE || "'‘’".includes(text[start]!)))
        words.push(readAt(text, start, end));
    };
    scanTokens(text, language, 'characters', add, span);
    return words;
  };
  return { language, vocabulary, isNoun, readUnknown, readWords, read: (text) => readAt(text) };
}
