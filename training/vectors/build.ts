// Builds data/vectors.bin for the lexicon's senses. The ranker has to be fitted again afterwards.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { obtain } from '../../lib/common/obtain.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { DEFINITION_DIMENSIONS, DIMENSIONS } from '../../lib/lexicon/vectors.ts';
import { nltkCorpora } from '../lexicon/packages.ts';
import { wordList } from '../lexicon/wordfreq.ts';
import { readWordNet } from '../lexicon/wordnet.ts';
import { lengthOf, Matrix } from './matrix.ts';
import { chooseNames } from './names.ts';
import { packVectors } from './pack.ts';
import { encode } from './pretrained.ts';
import { discriminant, joinParts, smooth } from './project.ts';
import { isTaxon, senseText, synsetText } from './texts.ts';
import { usageVectors } from './usage.ts';

/** A sense that has no text needs this much evidence from word vectors. */
const LEAST_USAGE = 0.3;
const LARGEST_GROUP = 400;

const lexicon = openLexicon();
const { count, version } = lexicon.senses;
const { synsets } = readWordNet(join(nltkCorpora(), 'wordnet'));
const names = chooseNames(wordList('en')!, lexicon.vocabulary('en'));
const senses = Array.from({ length: count }, (_, sense) => sense);
const texts = [
  ...senses.map((sense) => (synsets[sense] ? synsetText(synsets[sense]) : senseText(sense, lexicon))),
  ...names,
];

const usage = usageVectors(lexicon, names);
for (const sense of senses) {
  const taxon = synsets[sense] !== undefined && isTaxon(synsets[sense]);
  if (taxon) texts[sense] = '';
  if (taxon || (!texts[sense] && lengthOf(usage.row(sense)) < LEAST_USAGE)) usage.row(sense).fill(0);
}

// Bare words all differ from definitions in one direction, which says nothing of their meaning.
const encoded = encode(texts);
const definitions = new Matrix(encoded.rows, encoded.columns);
for (const defined of [true, false]) {
  const rows = encoded.present().filter((row) => texts[row]!.includes(': ') === defined);
  const centred = encoded.pick(rows).centre();
  for (const [at, row] of rows.entries()) definitions.row(row).set(centred.row(at));
}

const byParent = new Map<string, number[]>();
for (const [sense, synset] of synsets.entries())
  for (const group of synset.groups!) obtain(byParent, group, () => []).push(sense);
const groups = [...byParent.values()].filter(({ length }) => length > 1 && length <= LARGEST_GROUP);

console.error('Projecting');
const joined = joinParts(
  discriminant(definitions, groups, DEFINITION_DIMENSIONS),
  discriminant(usage.centre(), groups, DIMENSIONS - DEFINITION_DIMENSIONS),
);
const file = packVectors(smooth(joined, groups), names, { count, version });
writeFileSync(new URL('../../data/vectors.bin', import.meta.url), file);
console.log(
  `${joined.present().length} vectors, ${names.length} of them for names: ${(file.length / 1e6).toFixed(1)} MB`,
);
