import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  analyseLists,
  listedTerms,
  listFeaturesOf,
  nextProbes,
  seedProbes,
} from '../../lib/expand/ranked/lists/index.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { listReader } from '../../lib/sources/lists/read-lists.ts';
import { RecordWriter } from '../../lib/sources/lists/records.ts';
import { fitLogistic } from '../../training/lists/regression.ts';

test('the regression finds the odds behind its rows, whatever each group’s own level', () => {
  const odds = fc.integer({ min: 1, max: 4 });
  const rows = (x: number, members: number) =>
    Array.from({ length: members + 2 }, (_, at) => ({ signals: [{ x }], member: at < members }));
  fc.assert(
    fc.property(odds, fc.array(odds, { minLength: 1, maxLength: 4 }), (ratio, levels) => {
      const groups = levels.map((level) => [...rows(0, level), ...rows(1, level * ratio)]);
      expect(fitLogistic(groups, 1e-6, true).x).toBeCloseTo(Math.log(ratio), 1);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a prior’s terms are probed, and any term has features', () => {
  const lexicon = openLexicon();
  const records = new RecordWriter();
  for (const list of listReader(lexicon, 'en')('We saw oaks, elms, birches and maples.')) records.add(list);
  const job = { concept: { evidence: ['text'] }, search: { readsLists: true }, text: { en: {} }, rounds: 0 };
  const answered = (search) =>
    analyseLists(
      { ...search, probes: search.probes.map((probe) => ({ ...probe, answered: { snippets: 0, count: null } })) },
      lexicon,
    );
  const start = {
    language: 'en',
    corpus: { bytes: 100, embedded: false },
    seeds: ['oak', 'elm'].map((value) => [{ value, share: 1 }]),
    prior: [{ term: 'alder', probability: 0.8 }],
    ...{ accepted: [], barred: [], rejected: [], probes: [] },
    samples: [{ member: 'oak', lists: records.take() }],
  };

  const first = answered(seedProbes(job, [start], lexicon)[0]);
  expect(listFeaturesOf(first, 'maple')).toMatchObject({ probed: 0, lists: Math.log(2) });
  const second = answered(nextProbes({ ...job, rounds: 1 }, [first], lexicon)[0]);
  expect(listFeaturesOf(second, 'alder')).toMatchObject({ probed: 1, lists: 0, logOdds: Number.NaN });
  expect(listFeaturesOf(second, 'spoon')).toMatchObject({ probed: 0, lists: 0, corpusSize: 2 });
  const listed = listedTerms(second, 5, lexicon);
  expect(listed.map(({ term }) => term).sort()).toEqual(['birch', 'maple']);
  for (const { term, features } of listed) expect(listFeaturesOf(second, term)).toEqual(features);
});
