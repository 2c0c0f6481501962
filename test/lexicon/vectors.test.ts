import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { cosine } from '../../lib/lexicon/similarity.ts';

const { vectors, senses, vocabulary } = openLexicon();
const senseOf = (word, language = 'en') => vocabulary(language).find(word)[0].senses[0].sense;

test('a vector is of about unit length, and the quick cosine is the plain one', () => {
  const query = vectors.of(senseOf('violin'));
  const quick = vectors.cosinesWith(query);
  const property = fc.property(fc.nat(senses.count - 1), (sense) => {
    const vector = vectors.of(sense);
    expect(Number.isNaN(quick(sense))).toBe(!vector);
    if (!vector) return;
    expect(Math.abs(cosine(vector, vector) - 1)).toBeLessThan(0.3);
    expect(quick(sense)).toBeCloseTo(cosine(vector, query), 4);
  });
  fc.assert(property, { numRuns: 300, seed: 1 });
});

test.each(['violin', 'mortgage', 'oak'])('the search by clusters finds what a full scan finds near "%s"', (word) => {
  const query = vectors.of(senseOf(word));
  const cosineOf = vectors.cosinesWith(query);
  const scanned = Array.from({ length: senses.count }, (_, sense) => ({ sense, cosine: cosineOf(sense) || 0 }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, 50);
  const found = new Set(vectors.nearest(query, 260));
  expect(scanned.filter(({ sense }) => found.has(sense)).length).toBeGreaterThanOrEqual(45);
});

test('a name is found in any letter case, and lies near its kind', () => {
  const [toyota, nissan, linux] = ['TOYOTA', 'nissan', 'Debian'].map((name) => vectors.findName(name));
  expect(vectors.nameOf(toyota)).toBe('Toyota');
  expect(cosine(vectors.of(toyota), vectors.of(nissan))).toBeGreaterThan(cosine(vectors.of(toyota), vectors.of(linux)));
  expect(vectors.findName('zzyrk')).toBeUndefined();
});
