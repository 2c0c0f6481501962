import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addCorpus } from '../../lib/sources/corpus/corpora.ts';

/** "Glimber" and "snorkle" are in no dictionary, and nor is "quench valve". */
export const PARTS = ['valve', 'gasket', 'flange', 'coupling', 'glimber', 'quench valve'];
export const FOODS = ['onion', 'carrot', 'leek', 'turnip', 'snorkle'];

const FRAMES = [
  [PARTS, ['Tighten the # with a wrench.', 'A leak at the # means low pressure.', 'Replace the #s in every pipe.']],
  [FOODS, ['Chop the # with a knife.', 'Fry the # in hot butter.', 'We peel the #s for the soup.']],
];

/** English in which no term is ever listed, and the terms of one kind stand in the same frames. */
export const WORKSHOP = FRAMES.flatMap(([terms, frames]) =>
  terms.flatMap((term) => frames.map((frame) => frame.replace('#', term))),
);

export async function addText(home: string, lines = WORKSHOP, language = 'en', name = 'workshop'): Promise<void> {
  const path = join(home, `${name}.txt`);
  writeFileSync(path, lines.join('\n\n'));
  await addCorpus([path], { language, home });
}
