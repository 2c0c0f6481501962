import { fileURLToPath } from 'node:url';
import { gatherSenses } from './gather.ts';
import { induceLinks } from './induce/induce.ts';
import { nltkCorpora } from './packages.ts';
import { commonnessOf } from './rank.ts';
import { refineLinks } from './refine.ts';
import { writeLexicon } from './write.ts';

const folder = process.argv[2] ?? fileURLToPath(new URL('../../data/lexicon', import.meta.url));

const corpora = nltkCorpora();
const { wordnet, links } = gatherSenses(corpora);
refineLinks(links, wordnet.synsets);
// Only dictionaries say how well known a sense is.
const known = { links, synsets: wordnet.synsets, commonness: commonnessOf(wordnet.synsets, links) };
induceLinks(known);
writeLexicon(folder, known, wordnet.categories, corpora);
