import { afterAll, expect, test } from 'vitest';
import { openWordkin } from '../../lib/index.ts';
import { measureHeldOut } from '../../training/ranker/measure.ts';

const wordkin = await openWordkin();
afterAll(() => wordkin.close());

// Each floor lies about two points under what `bench/quality.ts` gives. Raise them with it.
test.each([
  ['de', 'en', { first20: 66, core: 63, seeds: 87, sure: 92, precision: 73, right: 13 }],
  ['en', 'de', { first20: 62.5, core: 64, seeds: 89, sure: 91, precision: 69.5, right: 12 }],
  ['en', 'es', { first20: 64, core: 62, seeds: 86, sure: 91, precision: 74, right: 12 }],
])('%s to %s keeps its quality and calibration on concepts that no fit has seen', async (from, to, floors) => {
  const figures = await measureHeldOut(wordkin, from, to);
  for (const [name, floor] of Object.entries(floors)) expect(figures[name], name).toBeGreaterThan(floor);
  expect(figures.calibration).toBeLessThan(6);
});
