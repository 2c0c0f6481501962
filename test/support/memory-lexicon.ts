import { distance } from 'fastest-levenshtein';
import type { Lexicon, PartOfSpeech, Vocabulary } from '../../lib/lexicon/types.ts';
import type { Dictionary } from '../../lib/sources/dictionary/types.ts';
import { fold, unaccent } from '../../lib/text/fold.ts';
import type { LanguageCode } from '../../lib/text/language.ts';

/** One meaning, with its words in each language, the usual one first. Its number is its place in the array. */
export type MemorySense = Partial<Record<LanguageCode, string[]>> & {
  definition?: string;
  partOfSpeech?: PartOfSpeech;
  hypernyms?: number[];
};

/** A word's senses are in the order given, and the only inflection is a final "s" or "es". */
export function memoryLexicon(senses: MemorySense[]): Lexicon & { loaded: Set<LanguageCode> } {
  const loaded = new Set<LanguageCode>();
  const vocabularies = new Map<LanguageCode, Vocabulary>();
  return {
    loaded,
    version: 'memory',
    senses: {
      partOfSpeech: (sense) => senses[sense]?.partOfSpeech ?? 'noun',
      count: senses.length,
      version: 'memory',
      foreignDefinition: () => undefined,
      commonness: () => 0.5,
      definition: (sense) => senses[sense]?.definition,
    },
    taxonomy: {
      hypernyms: (sense) => senses[sense]?.hypernyms ?? [],
      hyponyms: (sense) => senses.flatMap(({ hypernyms }, other) => (hypernyms?.includes(sense) ? other : [])),
      isInstance: () => false,
      related: () => [],
      category: () => undefined,
    },
    vectors: {
      credits: [],
      of: () => undefined,
      cosinesWith: () => () => Number.NaN,
      nearest: () => [],
      findName: () => undefined,
      nameOf: () => undefined,
    },
    vocabulary(language) {
      loaded.add(language);
      if (!vocabularies.has(language)) vocabularies.set(language, vocabularyOf(senses, language));
      return vocabularies.get(language)!;
    },
  };
}

/** Takes words by language pair, as in `{ 'en>de': { oak: ['Eiche'] } }`. */
export function memoryDictionary(name: string, pairs: Record<string, Record<string, string[]>>): Dictionary {
  return {
    name,
    version: '1',
    credit: { name, licence: 'CC0-1.0' },
    lookUp: async (words, from, to) => words.map((word) => pairs[`${from}>${to}`]?.[word] ?? []),
  };
}

function vocabularyOf(senses: MemorySense[], language: LanguageCode): Vocabulary {
  const key = (text: string) => fold(text, language);
  const entries = [...new Set(senses.flatMap((sense) => sense[language] ?? []))].map((term) => ({
    term,
    senses: senses.flatMap((words, sense) => (words[language]?.includes(term) ? { sense, weight: 1 } : [])),
  }));
  return {
    size: entries.length,
    credits: [{ name: `Test words (${language})`, licence: 'CC0-1.0' }],
    at: (index) => entries[index]!,
    find: (text) => entries.filter(({ term }) => key(term) === key(text)),
    findUnaccented: (text) =>
      entries.filter(({ term }) => unaccent(key(term), language) === unaccent(key(text), language)),
    findUninflected: (text) => entries.filter(({ term }) => [`${key(term)}s`, `${key(term)}es`].includes(key(text))),
    keys: () => entries.map(({ term }) => key(term)),
    inflect: (term) => [term, `${term}s`],
    guessUninflected: (text) => (key(text).endsWith('s') ? [key(text).slice(0, -1)] : []),
    partOfSpeech: (sense) => senses[sense]?.partOfSpeech ?? 'noun',
    frequency: () => undefined,
    isVulgar: () => false,
    suggest: (text, most) =>
      entries.flatMap(({ term }) => (distance(key(term), key(text)) <= 2 ? term : [])).slice(0, most),
    wordsFor: (sense) => (senses[sense]?.[language] ?? []).map((term) => ({ term, weight: 1 })),
  };
}
