import type { Credit } from '../../lib/common/credit.ts';
import { packArchive, packNumbers, type Sections } from '../../lib/lexicon/archive.ts';
import { packFrequencies, ZIPF_STEPS } from '../../lib/lexicon/frequencies.ts';
import { keyOf, shortenSpelling } from '../../lib/lexicon/key.ts';
import { DEFINITIONS_PER_BLOCK, LANGUAGE_MARK, PARTS_OF_SPEECH, type SensesMeta } from '../../lib/lexicon/senses.ts';
import { packStrings } from '../../lib/lexicon/strings.ts';
import { packLists } from '../../lib/lexicon/tables.ts';
import { PLURAL_OF, type VocabularyMeta, VULGAR, WEIGHT_STEPS } from '../../lib/lexicon/vocabulary.ts';
import { unaccent } from '../../lib/text/fold.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { append, type Links } from './links.ts';
import type { RankedLink } from './rank.ts';
import { WORDFREQ, WORDNET } from './sources.ts';
import type { WordList } from './wordfreq.ts';
import type { Synset } from './wordnet.ts';

const LONGEST_DEFINITION = 100;

/** The frequency lists go down to 1, but most of their words are near that, and many of those are misspelt. */
const LEAST_ZIPF: Partial<Record<LanguageCode, number>> = { en: 1.25, de: 1.25, es: 1.25, fi: 1.75, fr: 1.5 };
const USUAL_LEAST_ZIPF = 2;

/** Every language's senses are WordNet's, whatever its words come from. */
export function creditsOf(links: RankedLink[], others: Set<Credit>): Credit[] {
  const sources = [...new Set(links.flatMap((link) => link.sources)), ...others];
  if (links[0]?.frequency !== undefined) sources.push(WORDFREQ);
  return [...new Set([WORDNET, ...inByteOrder(sources, ({ name }) => name)])];
}

export function packVocabulary({ language, irregular }: Links, ranked: RankedLink[], credits: Credit[]): Buffer {
  const byTerm = new Map<string, RankedLink[]>();
  for (const link of ranked.toSorted((a, b) => b.salience - a.salience)) append(byTerm, link.term, link);
  // The sort is stable, so of two spellings with one key, the one with the commoner sense comes first.
  const entries = inByteOrder([...byTerm.values()], (links) => links[0]!.key);
  const heads = entries.map((links) => links[0]!);
  const links = entries.flat();
  const accented = heads
    .map(({ key }, index) => ({ key, index, plain: unaccent(key, language) }))
    .filter(({ key, plain }) => key !== plain)
    .sort((a, b) => Number(a.plain > b.plain) - Number(a.plain < b.plain));
  const pairs = new Set(
    irregular.flatMap(({ form, base, partOfSpeech }) => {
      const back = `${keyOf(form, language)}\t${PARTS_OF_SPEECH.indexOf(partOfSpeech)}${keyOf(base, language)}`;
      const forth = `${PLURAL_OF}${keyOf(base, language)}\t${form.replaceAll('_', ' ')}`;
      return partOfSpeech === 'noun' ? [back, forth] : [back];
    }),
  );
  const forms = inByteOrder([...pairs], (pair) => pair).map((pair) => pair.split('\t') as [string, string]);
  const meta: VocabularyMeta = {
    size: entries.length,
    senseLimit: links.reduce((limit, { sense }) => Math.max(limit, sense + 1), 0),
    credits,
    hasFrequencies: links[0]?.frequency !== undefined,
  };
  return packArchive(meta, {
    ...packStrings(
      'keys',
      heads.map(({ key }) => key),
    ),
    ...packStrings(
      'spellings',
      heads.map(({ term, key }) => shortenSpelling(term, key)),
    ),
    ...packLists(
      'links',
      entries.map((entry) => entry.map(({ sense }) => sense)),
    ),
    weights: Uint8Array.from(links, ({ weight }) => Math.max(1, Math.round(weight * WEIGHT_STEPS))),
    ranks: Uint8Array.from(links, ({ rank, vulgar }) => rank + (vulgar ? VULGAR : 0)),
    zipfs: Uint8Array.from(heads, ({ frequency = 0 }) => Math.round(frequency * ZIPF_STEPS)),
    accented: packNumbers(accented.map(({ index }) => index)),
    ...packStrings(
      'forms',
      forms.map(([form]) => form),
    ),
    ...packStrings(
      'bases',
      forms.map(([, base]) => base),
    ),
  });
}

export function packWordList(language: LanguageCode, list: WordList): Buffer {
  const least = LEAST_ZIPF[language] ?? USUAL_LEAST_ZIPF;
  return packArchive({}, packFrequencies([...list].filter(([, zipf]) => zipf >= least)));
}

export function packSenses(synsets: Synset[], commonness: number[], meta: SensesMeta): Buffer {
  return packArchive(meta, {
    partsOfSpeech: Uint8Array.from(synsets, ({ partOfSpeech }) => PARTS_OF_SPEECH.indexOf(partOfSpeech)),
    commonness: Uint8Array.from(commonness, (value) => Math.round(value * 255)),
  });
}

export function packDefinitions(synsets: Synset[]): Buffer {
  const sections: Sections = {};
  for (let block = 0; block * DEFINITIONS_PER_BLOCK < synsets.length; block++) {
    const some = synsets.slice(block * DEFINITIONS_PER_BLOCK, (block + 1) * DEFINITIONS_PER_BLOCK);
    Object.assign(
      sections,
      packStrings(
        String(block),
        some.map(({ definition, gloss }) =>
          definition || !gloss ? shorten(definition) : shorten(gloss.text) + LANGUAGE_MARK + gloss.language,
        ),
      ),
    );
  }
  return packArchive({}, sections);
}

export function packTaxonomy(synsets: Synset[], categories: string[]): Buffer {
  const placed = synsets.filter(({ category }) => category);
  return packArchive(
    { categories },
    {
      ...packLists(
        'hypernyms',
        placed.map(({ hypernyms }) => hypernyms),
      ),
      ...packLists(
        'related',
        placed.map(({ related }) => related),
      ),
      instances: Uint8Array.from(placed, ({ instance }) => Number(instance)),
      categories: Uint8Array.from(placed, ({ category }) => categories.indexOf(category!)),
    },
  );
}

function shorten(definition: string): string {
  const clause = definition.replace(/(?<=.{25});.*/, '').replace(/[\p{Cc}¦]/gu, ' ');
  return clause.length <= LONGEST_DEFINITION
    ? clause
    : `${clause.slice(0, LONGEST_DEFINITION).replace(/[^\p{L}\d]+[\p{L}\d]*$/u, '')}…`;
}

function inByteOrder<Item>(items: Item[], textOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, bytes: Buffer.from(textOf(item)).toString('latin1') }))
    .sort((a, b) => Number(a.bytes > b.bytes) - Number(a.bytes < b.bytes))
    .map(({ item }) => item);
}
