import { obtain } from '../../../lib/common/obtain.ts';
import { keyOf } from '../../../lib/lexicon/key.ts';
import type { LanguageCode } from '../../../lib/text/language.ts';
import { readAnnotations } from '../cldr.ts';
import { cleanTerms } from '../clean.ts';
import { append } from '../links.ts';
import { CLDR } from '../sources.ts';
import type { Clue, Signal, Spellings } from './evidence.ts';

const PIVOTS: LanguageCode[] = ['en', 'de', 'es', 'fi', 'fr', 'it', 'ja', 'nl', 'pl', 'pt', 'ru', 'sv'];
const LEAST_OVERLAP = 0.3;

const read = new Map<LanguageCode, { emojiOf: Map<string, string[]>; keywordsOf: Map<string, string[]> }>();

/** The keywords by which people search for emoji. */
export function keywordSpellings(language: LanguageCode): Spellings {
  const keywords = Object.values(readAnnotations(language)).flatMap((annotation) => annotation.default ?? []);
  const terms = keywords.flatMap((keyword) => cleanTerms(keyword, language));
  return new Map(terms.map((term) => [keyOf(term, language), term]));
}

function keywordsIn(language: LanguageCode) {
  return obtain(read, language, () => {
    const [emojiOf, keywordsOf] = [new Map<string, string[]>(), new Map<string, string[]>()];
    for (const [emoji, { default: keywords = [] }] of Object.entries(readAnnotations(language))) {
      const keys = keywords.flatMap((keyword) => cleanTerms(keyword, language)).map((term) => keyOf(term, language));
      keywordsOf.set(emoji, [...new Set(keys)]);
      for (const key of new Set(keys)) append(emojiOf, key, emoji);
    }
    return { emojiOf, keywordsOf };
  });
}

/** Keywords of two languages that are given for the same emoji, and for few others, are likely translations. */
export function sharedKeywords(language: LanguageCode): Signal {
  const clues = new Map<string, Clue[]>();
  for (const pivot of PIVOTS.filter((code) => code !== language)) {
    const { emojiOf, keywordsOf } = keywordsIn(pivot);
    for (const [own, emoji] of keywordsIn(language).emojiOf) {
      const shared = new Map<string, string[]>();
      for (const each of emoji) for (const key of keywordsOf.get(each) ?? []) append(shared, key, each);
      for (const [key, { length }] of shared) {
        // The 1 keeps a single emoji in common from looking sure.
        const strength = (2 * length) / (emoji.length + emojiOf.get(key)!.length + 1);
        if (strength >= LEAST_OVERLAP) append(clues, own, { language: pivot, key, strength });
      }
    }
  }
  return { source: CLDR, clues };
}
