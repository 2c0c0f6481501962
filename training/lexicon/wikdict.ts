import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { PartOfSpeech, Sense } from '../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { cleanTerms } from './clean.ts';
import type { Meaning } from './meanings.ts';
import { debianPackages } from './packages.ts';
import { SOURCE_CODES, WIKDICT } from './sources.ts';
import { linesOf, type WordNet } from './wordnet.ts';

/** Only FreeDict's packages of this version come from WikDict. Most of the older ones are under the GPL. */
const VERSION = '2022.12.07-2';

/** The languages into which each Wiktionary's headwords are translated. */
const TARGETS = {
  de: 'bg el es fi fr id pl ru sv',
  el: 'bg en es fi fr id it ja lt nl no pl pt ru sv',
  en: 'bg fi id ja no',
  fi: 'bg de el en fr id it ja lt nl no pl pt sv',
  fr: 'bg de el es fi it ja lt pl pt ru sv tr',
  it: 'bg el es fi id ja lt no pl pt ru sv tr',
  nl: 'bg el es fi id it lt pl pt ru sv',
  pl: 'bg de el en es fi fr id it ja nl no pt ru sv tr',
  pt: 'es fr',
  sv: 'bg de el es fi fr it ja nl no pl pt ru tr',
};

const PARTS_OF_SPEECH: Record<string, PartOfSpeech> = {
  n: 'noun',
  pn: 'noun',
  v: 'verb',
  adj: 'adjective',
  adv: 'adverb',
};

const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export interface Article {
  headword: string;
  tag?: string;
  /** A line of translations, and the glosses of the meanings that it translates. */
  groups: { translations: string; glosses: string[] }[];
}

/** One Wiktionary's dictionaries share their glosses, so a meaning gathers its translations from all of them. */
export function readWikdict(wordnet: WordNet, corpora: string): Meaning[] {
  const pairs = Object.entries(TARGETS).flatMap(([from, targets]) =>
    targets.split(' ').map((to) => [from, to] as [LanguageCode, LanguageCode]),
  );
  const root = debianPackages(
    'wikdict',
    pairs.map((pair) => `dict-freedict-${nameOf(pair)}`),
    VERSION,
  );
  const alignments = readAlignments(wordnet, corpora);
  const meanings = new Map<string, Meaning>();
  for (const [head, to] of pairs) {
    for (const { headword, tag, groups } of readDictionary(root, nameOf([head, to])).map(parseArticle)) {
      const partOfSpeech = tag ? PARTS_OF_SPEECH[tag] : undefined;
      const heads = cleanTerms(headword, head);
      if ((tag && !partOfSpeech) || heads.length !== 1) continue;
      for (const [place, { translations, glosses }] of groups.entries()) {
        const terms = cleanTerms(translations, to);
        if (terms.length === 0) continue;
        for (const gloss of glosses.length > 0 ? glosses : ['']) {
          const id = `${head} ${headword} ${tag} ${gloss || place}`;
          const meaning: Meaning = meanings.get(id) ?? {
            source: WIKDICT,
            words: new Map([[head, heads]]),
            head,
            partOfSpeech,
            hint: head === 'en' ? gloss : undefined,
            gloss,
            aligned: head === 'en' ? alignments.get(`${headword} ${gloss}`) : undefined,
            standsAlone: false,
          };
          meaning.words.set(to, terms);
          // A verb that few languages translate is mostly a shade of a commoner one.
          const leastLanguages = partOfSpeech === 'verb' ? 4 : 2;
          meaning.standsAlone = !!partOfSpeech && partOfSpeech !== 'adverb' && meaning.words.size >= leastLanguages;
          meanings.set(id, meaning);
        }
      }
    }
  }
  return [...meanings.values()];
}

function nameOf(pair: LanguageCode[]): string {
  return pair.map((code) => (code === 'no' ? 'nor' : SOURCE_CODES[code])).join('-');
}

/** The articles of a dictd database, whose index gives each one's offset and length in base 64. */
export function readDictionary(root: string, name: string): string[] {
  const path = join(root, 'usr/share/dictd', `freedict-${name}`);
  const text = gunzipSync(readFileSync(`${path}.dict.dz`));
  if (!/Creative Commons Attribution-Share\s*Alike (?:Licence \(V)?3\.0/.test(text.toString('utf8', 0, 2000))) {
    throw new Error(`The dictionary ${name} does not state the licence that the lexicon credits it with.`);
  }
  const decode = (digits: string): number => [...digits].reduce((n, digit) => n * 64 + BASE_64.indexOf(digit), 0);
  return linesOf(`${path}.index`)
    .filter((line) => !line.startsWith('00database'))
    .map((line) => {
      const [start, length] = line.split('\t').slice(1).map(decode) as [number, number];
      return text.toString('utf8', start, start + length);
    });
}

/** After the headword come translations, numbered if there are several lines, each followed by numbered glosses. */
export function parseArticle(article: string): Article {
  const [title, ...lines] = article.trimEnd().split('\n') as [string, ...string[]];
  const numbered = lines[0]?.startsWith('1. ');
  const groups: Article['groups'] = [];
  for (const line of lines) {
    const number = numbered ? `${groups.length + 1}. ` : '';
    if (numbered ? line.startsWith(number) : groups.length === 0) {
      groups.push({ translations: line.slice(number.length).replace(/ \d+\.$/, ''), glosses: [] });
    } else if (!/^ \d+\.$/.test(line)) groups.at(-1)!.glosses.push(line.trim());
  }
  return { headword: title.replace(/ [/<].*/, ''), tag: title.match(/<(\w+)[^<]*>$/)?.[1], groups };
}

/** Bond and Foster's alignment of the English Wiktionary's glosses with WordNet. */
function readAlignments(wordnet: WordNet, corpora: string): Map<string, Sense | undefined> {
  const rows = linesOf(join(corpora, 'extended_omw/wordnetwiktionaryalignments-2013-02-19.tsv'));
  return new Map(rows.map((row) => row.split('\t')).map((row) => [`${row[5]} ${row[6]}`, wordnet.senseOf(row[0]!)]));
}
