import { keyOf } from '../../lib/lexicon/key.ts';
import type { PartOfSpeech } from '../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { cleanTerms } from './clean.ts';
import type { Links } from './links.ts';
import type { Meaning } from './meanings.ts';
import { debianPackages } from './packages.ts';
import { JMDICT, SOURCE_CODES } from './sources.ts';
import { readDictionary } from './wikdict.ts';
import { wordList } from './wordfreq.ts';

const OTHERS: LanguageCode[] = ['de', 'fr', 'ru'];
/** Later translations and meanings are loose or rare. */
const MOST_TERMS = 3;
const MOST_MEANINGS = 3;

/** The conversion to dictd runs a note into the translation after it. */
const NOTE =
  /^\s*Note: (?:word usually written using kana alone|yojijukugo|abbreviation|archaism|obscure term|onomatopoeic or mimetic word|colloquialism|idiomatic expression|derogatory|obsolete term|sensitive|(?:manga )?slang|proverb|vulgar expression or word|jocular, humorous term|poetical term|rare|.*?language)/;

const PARTS_OF_SPEECH: [RegExp, PartOfSpeech][] = [
  [/^\(noun/, 'noun'],
  [/^\(adjectiv/, 'adjective'],
  [/^\(adverb \(/, 'adverb'],
  [/^\((?:Godan|Ichidan|suru|Kuru) verb/, 'verb'],
];

export interface JapaneseArticle {
  /** The title line, which is the same in every language's dictionary. */
  id: string;
  headword: string;
  common: boolean;
  meanings: { partOfSpeech?: PartOfSpeech; labels: string; translations: string }[];
}

/** Japanese words with their English, German, French and Russian, which is the only direct tie of German to English. */
export function readJmdict(known: Links): Meaning[] {
  const nameOf = (language: LanguageCode): string => `jpn-${SOURCE_CODES[language]}`;
  const names = ['en' as const, ...OTHERS].map((language) => `dict-freedict-${nameOf(language)}`);
  const root = debianPackages('jmdict', names, '2022.04.21-1');
  const read = (language: LanguageCode): Map<string, JapaneseArticle> => {
    const articles = [...new Set(readDictionary(root, nameOf(language)))].map(parseJapaneseArticle);
    return new Map(articles.map((article) => [article.id, article]));
  };
  const others = OTHERS.map((language) => [language, read(language)] as const);
  return [...read('en').values()].flatMap(({ id, headword, common, meanings }) =>
    meanings.slice(0, MOST_MEANINGS).flatMap(({ partOfSpeech, labels, translations }, place): Meaning[] => {
      const heads = cleanTerms(headword, 'ja');
      if (!partOfSpeech || heads.length !== 1 || /archaism|obsolete|obscure|yojijukugo/.test(labels)) return [];
      const english = termsOf(translations, 'en', partOfSpeech);
      const words = new Map<LanguageCode, string[]>([
        ['ja', heads],
        ['en', english],
      ]);
      // Each language divides the meanings its own way, so only the first ones correspond.
      for (const [language, articles] of place === 0 ? others : []) {
        const terms = termsOf(articles.get(id)?.meanings[0]?.translations ?? '', language, partOfSpeech);
        if (terms.length > 0) words.set(language, terms);
      }
      if (english.length === 0 || (!common && words.size === 2)) return [];
      const inUse = OTHERS.some((code) => wordList(code)!.has(keyOf(words.get(code)?.[0] ?? '', code)));
      // A shade of meaning is glossed with words that WordNet has, and a description is long or has a pronoun.
      const isTerm = !known.sensesOf(english[0]!) && !/\b(?:one|being|be|etc|something|someone)\b/.test(english[0]!);
      return [
        {
          source: JMDICT,
          words,
          head: 'ja',
          partOfSpeech,
          hint: translations,
          prominence: (common ? 1.5 : 0.5) / (1 + place),
          standsAlone: inUse && isTerm && partOfSpeech !== 'adverb',
          vulgar: /vulgar/.test(labels),
        },
      ];
    }),
  );
}

export function parseJapaneseArticle(article: string): JapaneseArticle {
  const [title, ...lines] = article.trimEnd().split('\n') as [string, ...string[]];
  const id = title.replace(/ \/[^/]*\//g, '');
  let partOfSpeech: PartOfSpeech | undefined;
  const meanings = lines
    .join('\n')
    .replace(/^1\. /, '')
    .split(/\n\d+\. /)
    .map((text) => {
      // A meaning with no part of speech has that of the one before.
      partOfSpeech = PARTS_OF_SPEECH.find(([label]) => label.test(text))?.[1] ?? partOfSpeech;
      const last = text.slice(text.lastIndexOf('\n') + 1);
      const translations = last.replace(NOTE, '').replace(/\{.*?\}|\[.*?\]/g, '');
      return { partOfSpeech, labels: text.replace(translations, ''), translations: translations.trim() };
    });
  const headword = id.replace(/\[\w+\]|\(.*?\)/g, '').split(',')[0]!;
  return { id, headword: headword.trim(), common: /\[(?:ichi|news|spec|gai)1\]/.test(id), meanings };
}

function termsOf(translations: string, language: LanguageCode, partOfSpeech: PartOfSpeech): string[] {
  const first = translations.replace(/\((?:2|b)\).*/, '').replace(/\([^()]*\)/g, '');
  // The others describe in a phrase what they have no word for.
  const mostWords = language === 'de' ? (partOfSpeech === 'verb' ? 2 : 1) : 3;
  return cleanTerms(first, language)
    .map((term) => (language === 'en' && partOfSpeech === 'verb' ? term.replace(/^to /, '') : term))
    .filter((term) => term.split(' ').length <= mostWords && !term.endsWith('.'))
    .filter((term) => language !== 'de' || /^\p{Lu}/u.test(term) === (partOfSpeech === 'noun'))
    .slice(0, MOST_TERMS);
}
