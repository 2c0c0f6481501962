import { openWiki, type WikiOptions } from '../../platform/http/wikimedia.ts';
import { fold } from '../../text/fold.ts';
import type { LanguageCode } from '../../text/language.ts';
import { fetchPages } from './pages.ts';
import { WIKTIONARY_CREDIT } from './spelling.ts';
import type { Dictionary } from './types.ts';
import { readGlosses, readTables, type Table, wordsIn } from './wiktionary-page.ts';

const WIKTIONARY_URL = 'https://en.wiktionary.org/w/api.php';
const MOST_GLOSSES = 8;

/**
 * Translates by English Wiktionary's tables, which only English entries have. Another language's word leads to
 * them by its definitions, and then only the tables that list the word count, so senses do not cross.
 */
export function wiktionaryDictionary(options: WikiOptions): Dictionary {
  const wiki = openWiki('wiktionary', options.url ?? WIKTIONARY_URL, options);

  async function wikitexts(
    titles: string[],
    signal?: AbortSignal,
  ): Promise<Map<string, { title: string; text: string }>> {
    const pages = await fetchPages(
      wiki,
      'en',
      titles,
      { prop: 'revisions', rvprop: 'content', rvslots: 'main' },
      signal,
    );
    return new Map(
      [...pages].map(([asked, { title, revisions }]) => [
        asked,
        { title, text: revisions?.[0]?.slots?.main?.content ?? '' },
      ]),
    );
  }

  async function tablesOf(titles: string[], signal?: AbortSignal): Promise<(title: string) => Table[]> {
    const read = async (some: string[]) =>
      new Map([...(await wikitexts(some, signal))].map(([asked, { title, text }]) => [asked, readTables(title, text)]));
    const entries = await read(titles);
    // Another entry's tables cover all its senses, so they are taken only by a word that has none of its own.
    const followed = (title: string): string[] => {
      const { tables = [], elsewhere = [] } = entries.get(title) ?? {};
      return elsewhere.filter((other) => tables.length === 0 || other.endsWith('/translations'));
    };
    const others = await read(titles.flatMap(followed));
    return (title) => [
      ...new Set([
        ...followed(title).flatMap((other) => others.get(other)?.tables ?? []),
        ...(entries.get(title)?.tables ?? []),
      ]),
    ];
  }

  async function fromEnglish(words: string[], to: LanguageCode, signal?: AbortSignal): Promise<string[][]> {
    const tables = await tablesOf(
      words.flatMap((word) => spellingsOf(word, 'en')),
      signal,
    );
    return words.map((word) =>
      spellingsOf(word, 'en')
        .flatMap(tables)
        .flatMap((table) => wordsIn(table, to)),
    );
  }

  async function fromOther(
    words: string[],
    from: LanguageCode,
    to: LanguageCode,
    signal?: AbortSignal,
  ): Promise<string[][]> {
    const pages = await wikitexts(
      words.flatMap((word) => spellingsOf(word, from)),
      signal,
    );
    const glosses = words.map((word) =>
      spellingsOf(word, from)
        .flatMap((title) => readGlosses(pages.get(title)?.text ?? '', from))
        .slice(0, MOST_GLOSSES),
    );
    if (to === 'en') return glosses;
    const tables = await tablesOf(glosses.flat(), signal);
    return words.map((word, index) =>
      glosses[index]!.flatMap(tables)
        .filter((table) => wordsIn(table, from).some((listed) => fold(listed, from) === fold(word, from)))
        .flatMap((table) => wordsIn(table, to)),
    );
  }

  return {
    name: 'wiktionary',
    version: `1.${wiki.version}`,
    credit: WIKTIONARY_CREDIT,
    live: true,
    async lookUp(words, from, to, signal) {
      const found = await (from === 'en' ? fromEnglish(words, to, signal) : fromOther(words, from, to, signal));
      return found.map((translations) => [...new Set(translations)]);
    },
  };
}

/** Wiktionary's titles keep their letter case. */
function spellingsOf(word: string, language: LanguageCode): string[] {
  return [...new Set([word, word.toLocaleLowerCase(language)])];
}
