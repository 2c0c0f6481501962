import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Credit } from '../../lib/common/credit.ts';
import { LANGUAGE_CODES, type LanguageCode } from '../../lib/text/language.ts';
import { addBrokenPlurals } from './arabic.ts';
import { cleanTerms } from './clean.ts';
import type { AllLinks, Links } from './links.ts';
import { CLDR, SOURCE_CODES, WIKTIONARY, WORDNET, WORDNETS } from './sources.ts';
import { linesOf, type Synset, type WordNet } from './wordnet.ts';

interface Table {
  rows: string[];
  source: Credit;
  trust: number;
  vote(place: number, text: string): number;
}

/** Adds the sources that already name WordNet's senses. */
export function addWordnets(links: AllLinks, wordnet: WordNet, corpora: string): void {
  for (const [sense, { words }] of wordnet.synsets.entries()) {
    for (const [place, { term, vulgar }] of words.entries()) {
      links.en.add(sense, { term, source: WORDNET, trust: 1, vote: 4 / (1 + place), vulgar });
    }
  }
  links.en.irregular.push(...wordnet.irregular);
  for (const language of LANGUAGE_CODES.filter((code) => code !== 'en')) {
    const [title, ...all] = linesOf(join(corpora, `extended_omw/wikt/wn-wikt-${SOURCE_CODES[language]}.tab`));
    // The Spanish file ends with Albanian rows.
    const label = `\t${title!.split('\t')[1]}:`;
    const rows = all.filter((row) => row.includes(label));
    // Wiktionary lists the usual translation first.
    const vote = (place: number, text: string): number => ownAlphabet(text, language) * (0.7 + 0.8 / (1 + place));
    addTable(links[language], wordnet, { rows, source: WIKTIONARY, trust: 0.8, vote });
    const calendar = join(corpora, `extended_omw/cldr/wn-cldr-${SOURCE_CODES[language]}.tab`);
    if (existsSync(calendar)) {
      addTable(links[language], wordnet, { rows: linesOf(calendar), source: CLDR, trust: 0.7, vote: () => 0.3 });
    }
  }
  for (const [language, file, licence, trust] of WORDNETS) {
    const [title, ...rows] = linesOf(join(corpora, `omw-1.4/${file}.tab`));
    const [name, , url] = title!.slice(2).split('\t') as [string, string, string];
    const source = { name: name.replace(/\s+/g, ' '), licence, url };
    // Many of these list a sense's words alphabetically, so their order tells nothing.
    addTable(links[language], wordnet, { rows, source, trust, vote: () => trust });
    if (language === 'ar') addBrokenPlurals(links.ar, rows);
  }
}

function addTable(links: Links, wordnet: WordNet, { rows, source, trust, vote }: Table): void {
  const places = new Map<number, number>();
  for (const row of rows) {
    const [id, kind, text] = row.split('\t');
    const sense = wordnet.senseOf(id!);
    if (sense === undefined || !text || !kind?.endsWith('lemma')) continue;
    for (const term of cleanTerms(text, links.language)) {
      if (isUntranslated(term, wordnet.synsets[sense]!)) continue;
      const place = places.get(sense) ?? 0;
      places.set(sense, place + 1);
      links.add(sense, { term, source, trust, vote: vote(place, text) });
    }
  }
}

/** In the file that they share, Cyrillic words lean Serbian and Latin ones Croatian. */
function ownAlphabet(text: string, language: LanguageCode): number {
  return language === (/\p{sc=Cyrillic}/u.test(text) ? 'hr' : 'sr') ? 0.3 : 1;
}

/** A Latin name of a species or a higher rank, copied from the English synset. */
function isUntranslated(term: string, { category, words }: Synset): boolean {
  if (category !== 'noun.animal' && category !== 'noun.plant') return false;
  const letters = (text: string): string => text.toLowerCase().replaceAll(' ', '');
  return words.some((word) => {
    const taxon = word.term.match(/^(?:genus|(?:sub|super)?(?:family|order|class|phylum)|division) ([A-Z]\w+)$/)?.[1];
    if (taxon) return letters(term).endsWith(letters(taxon));
    return word.term.includes(' ') && letters(word.term) === letters(term);
  });
}
