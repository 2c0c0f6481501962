import { hash } from '../lib/common/random.ts';
import { definitions } from '../lib/sources/corpus/wordnet-text.ts';

const glosses: string[] = [];
for await (const batch of definitions()) for (const gloss of batch) glosses.push(gloss);

export const pick = (seed: string, among: number): number => (hash(seed) >>> 4) % among;

/** The nth paragraph of an endless text: three of WordNet's definitions. */
export const english = (at: number): string =>
  [1, 2, 3].map((part) => glosses[pick(`${part} ${at}`, glosses.length)]).join('. ');
