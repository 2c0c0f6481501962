import { fileURLToPath } from 'node:url';
import { gatherSenses } from './gather.ts';
import { nltkCorpora } from './packages.ts';
import { refineLinks } from './refine.ts';
import { writeLexicon } from './write.ts';

const folder = process.argv[2] ?? fileURLToPath(new URL('../../data/lexicon', import.meta.url));

const corpora = nltkCorpora();
const { wordnet, links } = gatherSenses(corpora);
refineLinks(links, wordnet.synsets);
writeLexicon(folder, links, wordnet, corpora);
