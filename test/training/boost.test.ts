import { expect, test } from 'vitest';
import { Trees } from '../../lib/expand/model/trees.ts';
import { boost, seeded } from '../../training/ranker/boost.ts';
import { Dataset } from '../../training/ranker/dataset.ts';

const SETTINGS = {
  trees: 80,
  leaves: 6,
  rate: 0.2,
  rows: 1,
  columns: 1,
  penalty: 5,
  leastWeight: 5,
  falling: /^feedback\./,
};

function fitted(example) {
  const [data, random] = [new Dataset(), seeded(3)];
  for (let row = 0; row < 6000; row++) {
    const { features, chance } = example(random);
    data.add({ features, label: random() < chance }, row);
  }
  return new Trees(
    boost(
      data,
      data.where(() => true),
      SETTINGS,
    ),
  );
}

test('it learns true chances, with missing evidence as a case of its own', () => {
  const trees = fitted((random) => {
    const x = random();
    return random() < 0.3
      ? { features: { other: { x } }, chance: 0.5 }
      : { features: { text: { x } }, chance: x > 0.5 ? 0.9 : 0.1 };
  });
  const chances = [{ text: { x: 0.2 } }, { other: { x: 0.5 } }, { text: { x: 0.8 } }].map((features) =>
    trees.probability(features),
  );
  for (const [at, expected] of [0.1, 0.5, 0.9].entries()) expect(Math.abs(chances[at] - expected)).toBeLessThan(0.1);
});

test('the groups’ contributions explain the difference between two terms', () => {
  const trees = fitted((random) => {
    const [x, y] = [random(), random()];
    return { features: { text: { x }, vectors: { y } }, chance: x * y };
  });
  const logOdds = (features) => Math.log(trees.probability(features) / (1 - trees.probability(features)));
  const sum = (features) => Object.values(trees.contributions(features)).reduce((a, b) => a + b);
  const [one, other] = [
    { text: { x: 0.9 }, vectors: { y: 0.8 } },
    { text: { x: 0.1 }, vectors: { y: 0.8 } },
  ];
  expect(sum(one) - sum(other)).toBeCloseTo(logOdds(one) - logOdds(other), 3);
  expect(trees.contributions(other).text).toBeLessThan(0);
});

test('nearness to a non-member never raises a term, whatever the data says', () => {
  const trees = fitted((random) => {
    const near = random();
    return { features: { feedback: { near } }, chance: 0.8 - 2 * near * (1 - near) };
  });
  const chances = Array.from({ length: 50 }, (_, step) => trees.probability({ feedback: { near: step / 50 } }));
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(chances[0]).toBeGreaterThan(chances[25]);
});
