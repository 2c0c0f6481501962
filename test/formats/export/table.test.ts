import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportResults } from '../../../lib/formats/export/formats.ts';
import { resultOf, termOf } from '../../support/results.ts';

const table = async (result, explain = false) => (await exportResults('table', [result], { explain })).toString();

const crane = {
  seed: 'crane',
  term: 'grulla',
  route: ['en', 'es'],
  dictionary: 'lexicon',
  candidates: [
    { term: 'grulla', score: 0.9, definition: 'a wading bird' },
    { term: 'grúa', score: 0.002, definition: 'a lifting machine' },
  ],
};
const birds = resultOf(
  [
    termOf('grulla', { gloss: 'crane', confidence: 1, origin: 'translation', role: 'seed' }),
    termOf('garceta', {
      gloss: 'egret',
      glossIsGuess: true,
      confidence: 0.4,
      forms: ['garcetas'],
      neighbours: ['grulla'],
      example: { text: 'Hay grullas y garcetas.', language: 'es', match: 'garcetas' },
    }),
  ],
  {
    id: 'birds',
    to: 'es',
    cutoff: 1,
    translations: [crane, { seed: 'zzyrk', term: null, route: [], dictionary: null, candidates: [] }],
    patterns: [{ pattern: 'C1 y C2', matches: 12 }],
  },
);

test('shows seeds, terms, the cut-off and sources', async () => {
  expect(await table(birds)).toBe(`birds: English → Spanish, 2 terms

Seed   Translation  Route
crane  grulla       en → es (lexicon)
zzyrk  (none)

#  Term     Gloss          Confidence  Origin
1  grulla   crane                1.00  translation
--- below the confidence cut-off ---
2  garceta  egret (guess)        0.40  text

Sources
  Some text (CC0)
`);
});

test('explains senses, patterns, evidence and cost', async () => {
  const text = await table(birds, true);
  expect(text).toMatch(/crane +\* +grulla +0\.90 +a wading bird\n +grúa +0\.00 +a lifting machine/);
  expect(await table({ ...birds, method: 'paper' }, true)).toMatch(/grúa +0\.002/);
  for (const part of ['12  C1 y C2', 'found with: grulla', 'es: Hay grullas y [garcetas].', 'queries 3, snippets 20']) {
    expect(text).toContain(part);
  }
});

test('aligns wide, combining and right-to-left scripts', async () => {
  const lines = (await table(resultOf(['バイオリン', 'e\u0301te\u0301', 'כִּנּוֹר', 'น้ำ'])))
    .split('\n')
    .filter((line) => /^\d/.test(line));
  const padding = lines.map((line) => / +(?=0\.90)/.exec(line)[0].length - 8);
  expect(padding).toEqual([0, 7, 6, 8]);
  expect(lines[2]).toContain('\u200eכִּנּוֹר\u200e');
});

test('no text reaches the terminal as a control', () => {
  const control = fc.constantFrom('\u001b[2J', '\u009b', '\u0007', '\r', '\n', '\u202e', '\u2066', '\u007f', 'a');
  return fc.assert(
    fc.asyncProperty(fc.string({ unit: control, minLength: 1 }), async (odd) => {
      const free = /^(id|seed|term|gloss|definition|dictionary|text|pattern|name|licence)$|^\d$/;
      const everywhere = (key, value) =>
        typeof value === 'string' && free.test(key) && !['text', 'en', 'es'].includes(value) ? value + odd : value;
      const text = await table(JSON.parse(JSON.stringify(birds), everywhere), true);
      expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u);
      expect(text.split('\n')).toHaveLength((await table(birds, true)).split('\n').length);
    }),
  );
});
