import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dropArticles } from './arabic.ts';
import { readCedict } from './cedict.ts';
import { readCldr } from './cldr.ts';
import { emptyLinks } from './links.ts';
import { nltkCorpora } from './packages.ts';
import { placeMeanings } from './place.ts';
import { dropRunTogether } from './romanian.ts';
import { doubtStrays } from './strays.ts';
import { readWikdict } from './wikdict.ts';
import { readWordNet } from './wordnet.ts';
import { addWordnets } from './wordnets.ts';
import { writeLexicon } from './write.ts';

const folder = process.argv[2] ?? fileURLToPath(new URL('../../data/lexicon', import.meta.url));

const corpora = nltkCorpora();
const wordnet = readWordNet(join(corpora, 'wordnet'));
const { synsets } = wordnet;
const links = emptyLinks();
addWordnets(links, wordnet, corpora);
placeMeanings([...readCldr(), ...readWikdict(wordnet, corpora), ...readCedict()], links, synsets);
dropArticles(links.ar, synsets);
dropRunTogether(links.ro);
for (const each of Object.values(links)) doubtStrays(each, synsets);
writeLexicon(folder, links, wordnet, corpora);
