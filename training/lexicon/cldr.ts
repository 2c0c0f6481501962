import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_CODES, type LanguageCode } from '../../lib/text/language.ts';
import { cleanTerms } from './clean.ts';
import type { Meaning } from './meanings.ts';
import { npmPackage } from './packages.ts';
import { CLDR } from './sources.ts';

const VERSION = '49.0.0';

/** Each of CLDR's lists of names, and the words by which WordNet defines things of its kind. */
const LISTS = { languages: 'language spoken', territories: 'country republic island', scripts: 'alphabet script' };

/** The names of languages, countries, scripts, and the things that emoji show. */
export function readCldr(): Meaning[] {
  const localeNames = npmPackage('cldr-localenames-full', VERSION);
  const meanings = new Map<string, Meaning>();
  for (const language of LANGUAGE_CODES) {
    const add = (id: string, name: string, hint: string): void => {
      const meaning: Meaning = meanings.get(id) ?? {
        source: CLDR,
        words: new Map(),
        partOfSpeech: 'noun',
        standsAlone: false,
      };
      meanings.set(id, meaning);
      const terms = cleanTerms(name, language);
      // A comma or bracket here marks a description, such as "Chinese, Mandarin", and not a synonym.
      if (terms.length === 1 && !/[,(（]/.test(name)) meaning.words.set(language, terms);
      if (language !== 'en') return;
      meaning.hint = hint;
      meaning.standsAlone = Object.values(LISTS).includes(hint) || !name.includes(' ');
    };
    for (const [id, { tts, default: keywords = [] }] of Object.entries(readAnnotations(language))) {
      if (tts && /\p{Extended_Pictographic}/u.test(id)) add(id, tts[0]!, keywords.join(' '));
    }
    for (const [list, hint] of Object.entries(LISTS)) {
      const path = join(localeNames, 'main', language, `${list}.json`);
      if (!existsSync(path)) continue;
      const names: Record<string, string> = readJson(path).main[language].localeDisplayNames[list];
      for (const [id, name] of Object.entries(names)) {
        if (!id.includes('-') && name !== id) add(`${list} ${id}`, name, hint);
      }
    }
  }
  return [...meanings.values()].filter(({ words }) => words.has('en') && words.size > 1);
}

/** Each emoji's name and keywords. */
export function readAnnotations(language: LanguageCode): Record<string, { tts?: string[]; default?: string[] }> {
  const folder = npmPackage('cldr-annotations-full', VERSION);
  return readJson(join(folder, 'annotations', language, 'annotations.json')).annotations.annotations;
}

function readJson(path: string) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

export function cldrLicence(): string {
  return join(npmPackage('cldr-annotations-full', VERSION), 'LICENSE');
}
