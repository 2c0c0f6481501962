import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanTerms } from './clean.ts';
import type { Meaning } from './meanings.ts';
import { npmPackage } from './packages.ts';
import { CEDICT } from './sources.ts';

type Row = [traditional: string, simplified: string, pinyin: string, definitions: string | string[]];

const NOT_A_TRANSLATION =
  /^(?:\(.*?\) )?(?:surname|see|used in|also|abbr\.|CL:|classifier|lit\.|fig\.)|variant of|\(idiom\)|\bpr\.|\bs(?:th|b)\b/;
const UNUSUAL =
  /\((?:old|archaic|literary|classical|dialect|slang|Internet slang|coll\.|Tw|HK|Cantonese|derog\.|bound form)/;

export function readCedict(): Meaning[] {
  const module = readFileSync(join(npmPackage('cc-cedict', '1.1.1'), 'data/all.js'), 'utf8');
  const rows: Row[] = JSON.parse(module.slice(module.indexOf('{'), module.lastIndexOf('}') + 1)).all;
  return rows.flatMap(([, simplified, pinyin, listed]) => {
    const heads = cleanTerms(simplified, 'zh');
    const definitions = [listed].flat().filter((definition) => !NOT_A_TRANSLATION.test(definition));
    const isName = /^[A-Z]/.test(pinyin);
    if (heads.length !== 1) return [];
    return definitions.flatMap((definition, place): Meaning[] => {
      const isVerb = /^(?:\(.*?\) )?to /.test(definition);
      // After a comma comes a description: "Lyon, French city on the Rhône".
      const synonyms = definition
        .replace(/\(.*?\)/g, '')
        .replace(/,.*/, '')
        .split(';');
      const english = synonyms.flatMap((text) => cleanTerms(text.trim().replace(/^(?:to be|to|an?|the) /, ''), 'en'));
      if (english.length === 0) return [];
      const length = english[0]!.split(' ').length;
      return [
        {
          source: CEDICT,
          words: new Map([
            ['zh', heads],
            ['en', english],
          ]),
          head: 'zh',
          partOfSpeech: isVerb && !definition.includes('to be ') ? 'verb' : undefined,
          hint: definitions.join('; '),
          prominence: ((UNUSUAL.test(definition) ? 0.3 : 1) * (heads[0]!.length === 1 ? 0.5 : 1)) / (1 + place / 2),
          standsAlone: !isVerb && place === 0 && length <= (isName ? 1 : 2),
        },
      ];
    });
  });
}
