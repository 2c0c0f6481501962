import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addCorpus, expand } from '../../lib/index.ts';
import { newHome } from '../support/orchard.ts';

async function homeWith(language, lines) {
  const home = newHome();
  writeFileSync(join(home, 'own.txt'), lines.join('\n'));
  await addCorpus([join(home, 'own.txt')], { home, language });
  return home;
}

test('three sentences are enough for a word that no dictionary has', async () => {
  const home = await homeWith('en', [
    'The stall offers leeks, onions, wurzelbeets, carrots and turnips.',
    'She planted onions, carrots, turnips, leeks and wurzelbeets.',
    'Chop wurzelbeets, turnips, carrots, onions and leeks.',
  ]);
  const { terms } = await expand({ from: 'en', to: 'en', seeds: 'leek, onion, carrot' }, { home });
  expect(terms.find(({ term }) => term.startsWith('wurzelbeet'))).toMatchObject({ origin: 'text', count: 3 });
});

test('the text picks among a seed’s translations', async () => {
  const first = async (lines) => {
    const home = await homeWith('de', lines);
    return (await expand({ from: 'en', to: 'de', seeds: 'violin, flute, piano' }, { home })).translations[0].term;
  };
  const about = (word) => Array.from({ length: 12 }, (_, at) => `Die ${word} Nummer ${at} liegt im Koffer.`);
  expect([await first(about('Geige')), await first(about('Violine'))]).toEqual(['Geige', 'Violine']);
});

test('a plural that is a word of its own does not stand beside its singular', async () => {
  const home = await homeWith('de', [
    'Wir fertigen Ringe, Halsketten, Anhänger, Ohrringe und Broschen.',
    'Beliebt sind Ringe, Broschen und Armreife.',
  ]);
  const { terms } = await expand({ from: 'en', to: 'de', seeds: 'ring, necklace, pendant', top: 100 }, { home });
  expect(terms.filter(({ term }) => /^Ringe?$/.test(term))).toMatchObject([{ term: 'Ring', count: 2 }]);
});
