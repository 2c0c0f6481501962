import { join } from 'node:path';
import { readCedict } from './cedict.ts';
import { readCldr } from './cldr.ts';
import { readJmdict } from './jmdict.ts';
import { joinSenses } from './join.ts';
import { type AllLinks, emptyLinks } from './links.ts';
import { addModernEnglish } from './modern.ts';
import { placeMeanings } from './place.ts';
import { readWikdict } from './wikdict.ts';
import { readWordNet, type WordNet } from './wordnet.ts';
import { addWordnets } from './wordnets.ts';

/** The sources that make senses. A change here renumbers those outside WordNet, and whatever is stored by sense. */
export function gatherSenses(corpora: string): { wordnet: WordNet; links: AllLinks } {
  const wordnet = readWordNet(join(corpora, 'wordnet'));
  const links = emptyLinks();
  addWordnets(links, wordnet, corpora);
  addModernEnglish(links.en, wordnet.synsets, corpora);
  const meanings = [...readCldr(), ...readWikdict(wordnet, corpora), ...readJmdict(links.en), ...readCedict()];
  placeMeanings(meanings, links, wordnet.synsets);
  joinSenses(links, wordnet.synsets);
  return { wordnet, links };
}
