import { join } from 'node:path';
import type { Sense } from '../../lib/lexicon/types.ts';
import { append, type Links } from './links.ts';
import { OPEN_WORDNET } from './sources.ts';
import { readWordNet, type Synset } from './wordnet.ts';

/**
 * Adds Open English WordNet's new words for WordNet 3.0's senses, and its new senses, under their hypernyms.
 * The two number their senses differently, so they are matched by their definitions and words.
 */
export function addModernEnglish(links: Links, synsets: Synset[], corpora: string): void {
  const modern = readWordNet(join(corpora, 'wordnet2021')).synsets;
  const byWord = new Map<string, Sense[]>();
  for (const [sense, { words }] of synsets.entries()) {
    for (const { term } of words) append(byWord, term.toLowerCase(), sense);
  }
  const matches = modern.map((synset) => {
    const candidates = new Set(synset.words.flatMap(({ term }) => byWord.get(term.toLowerCase()) ?? []));
    const [best] = [...candidates]
      .filter((sense) => synsets[sense]!.partOfSpeech === synset.partOfSpeech)
      .map((sense) => ({ sense, likeness: likenessOf(synset, synsets[sense]!) }))
      .sort((a, b) => b.likeness - a.likeness);
    return best && best.likeness >= 0.5 ? best.sense : undefined;
  });
  const known = synsets.length;
  const senses = matches.map((sense, index) => sense ?? synsets.push(modern[index]!) - 1);
  for (const synset of synsets.slice(known)) {
    synset.hypernyms = [...new Set(synset.hypernyms.map((index) => senses[index]!))];
    synset.related = [...new Set(synset.related.map((index) => senses[index]!))];
  }
  for (const [index, sense] of senses.entries()) {
    for (const [place, { term }] of modern[index]!.words.entries()) {
      if (links.sensesOf(term)?.has(sense)) continue;
      links.add(sense, { term, source: OPEN_WORDNET, trust: 0.95, vote: (sense < known ? 1 : 4) / (1 + place) });
    }
  }
}

/** A sense is the same if its definition is much the same, or if it keeps a word's key. */
function likenessOf(a: Synset, b: Synset): number {
  const sameKey = a.words.some(({ key }) => b.words.some((word) => word.key === key));
  const definition = ({ definition }: Synset): string[] => definition.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const terms = ({ words }: Synset): string[] => words.map(({ term }) => term);
  return overlap(definition(a), definition(b)) + 0.3 * overlap(terms(a), terms(b)) + (sameKey ? 0.3 : 0);
}

function overlap(a: string[], b: string[]): number {
  const all = new Set([...a, ...b]).size;
  return (new Set(a).size + new Set(b).size - all) / Math.max(1, all);
}
