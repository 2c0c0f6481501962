import type { LanguageCode } from '../../text/language.ts';
import { plainSpellings, wiktionaryCodes, wiktionaryNames } from './spelling.ts';

/** The translations of one sense: words by Wiktionary's language code. */
export type Table = [code: string, word: string][];

const TRANSLATIONS = ['t', 't+', 'tt', 'tt+', 't-simple'];
/** An innermost template. Translations often stand inside `{{multitrans}}`, and often hold a `{{q}}` themselves. */
const TEMPLATE = /\{\{([^{}]*)(?:\}\}|(?=\{\{))/g;
const LINK = /\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g;

export interface EnglishEntry {
  tables: Table[];
  /** Pages that hold more of its tables. */
  elsewhere: string[];
}

/** Reads the translation tables of an English Wiktionary page. Those still to be checked are left out. */
export function readTables(title: string, wikitext: string): EnglishEntry {
  const entry: EnglishEntry = { tables: [], elsewhere: [] };
  let table: Table | undefined;
  for (const [, inside] of withoutComments(wikitext).replace(LINK, '$1').matchAll(TEMPLATE)) {
    const [name = '', first, second] = inside!
      .split('|')
      .map((part) => part.trim())
      .filter((part) => !part.includes('='));
    if (name === 'trans-top' || name === 'trans-top-also') {
      table = [];
      entry.tables.push(table);
    } else if (name === 'trans-bottom' || name === 'checktrans-top') table = undefined;
    else if (name === 'see translation subpage') entry.elsewhere.push(`${title}/translations`);
    else if (name === 'trans-see' && (second || first)) entry.elsewhere.push((second || first)!.split('#')[0]!);
    else if (TRANSLATIONS.includes(name) && first && second) table?.push([first, second]);
  }
  return entry;
}

export function wordsIn(table: Table, language: LanguageCode): string[] {
  const codes = wiktionaryCodes(language);
  return table.flatMap(([code, word]) => (codes.includes(code) ? plainSpellings(word, language) : []));
}

/** The English words that stand alone in a foreign word's definitions: "pear" in `# [[pear]] {{gloss|fruit}}`. */
export function readGlosses(wikitext: string, language: LanguageCode): string[] {
  const headings = wiktionaryNames(language);
  const glosses: string[] = [];
  let inside = false;
  for (const line of withoutComments(wikitext).split('\n')) {
    const heading = /^==([^=]+)==\s*$/.exec(line);
    if (heading) inside = headings.includes(heading[1]!.trim());
    if (!inside || !/^#+[^#:*]/.test(line)) continue;
    const definition = line
      .replace(/\{\{l\|en\|([^{}|]+)\}\}/g, '[[$1]]')
      .replace(/\{\{[^{}]*\}\}|\([^()]*\)|^#+/g, '');
    for (const part of definition.split(/[,;]/)) {
      const link = /^(?:(?:an?|the|to) )?\[\[([^[\]|#:]+)(?:[#|][^[\]]*)?\]\]\.?$/i.exec(part.trim());
      if (link) glosses.push(link[1]!);
    }
  }
  return [...new Set(glosses)];
}

function withoutComments(wikitext: string): string {
  return wikitext.replace(/<!--.*?(?:-->|$)/gs, '');
}
