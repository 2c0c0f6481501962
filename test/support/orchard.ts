import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addCorpus } from '../../lib/sources/corpus/corpora.ts';

export const FRUIT = ['Apfel', 'Birne', 'Pflaume', 'Kirsche', 'Quitte', 'Pfirsich', 'Aprikose', 'Feige'];

/** Text alone, so that no test waits for the embedded English to be indexed. */
export const ORCHARD = { from: 'en', to: 'de', seeds: ['apple', 'pear', 'plum'], evidence: ['text' as const] };

/** A folder that goes when the test file's own home does. */
export function newHome(): string {
  return mkdtempSync(join(process.env.WORDKIN_HOME!, 'home-'));
}

/** Adds German text that lists the words with one another, in many orders. */
export async function plant(home: string, words = FRUIT, name = 'orchard', ending = ''): Promise<void> {
  const frames = ['Im Garten wachsen', 'Der Markt bietet', 'Wir ernten', 'Sie mag'];
  const lines = words.flatMap((a, i) =>
    words.flatMap((b, j) => {
      const [c, d] = words.filter((other) => other !== a && other !== b).slice((i + j) % (words.length - 3));
      return a === b ? [] : `${frames[(i + j) % frames.length]} ${a}, ${b}, ${c} und ${d}${ending}.`;
    }),
  );
  const path = join(home, `${name}.txt`);
  writeFileSync(path, lines.join('\n'));
  await addCorpus([path], { language: 'de', home });
}
