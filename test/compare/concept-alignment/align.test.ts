import fc from 'fast-check';
import { Parser } from 'n3';
import { describe, expect, test } from 'vitest';
import { align } from '../../../lib/compare/concept-alignment/align.ts';
import { skosMappings } from '../../../lib/compare/concept-alignment/skos.ts';
import { readTermLists } from '../../../lib/compare/concept-alignment/term-list-file.ts';
import { addDictionary } from '../../../lib/sources/dictionary/dictionaries.ts';
import { alignmentTrials } from '../../../training/alignment/trials.ts';
import { jsonLines, withCorpora } from '../similar/support.ts';

const lists = (byId) => Object.entries(byId).map(([id, terms]) => ({ id, terms: terms.split(' ') }));
const source = lists({ cutlery: 'spoon fork', relatives: 'aunt nephew cousin', moods: 'anger envy' });
const target = lists({ Verwandte: 'Onkel Nichte Großmutter', Besteck: 'Löffel Gabeln', Gewässer: 'Fluss Teich' });
const request = { from: 'en', to: 'de', source, target };
const { home, file, wordkin } = await withCorpora();

describe('with no corpus', async () => {
  const { concepts, notes } = await align(request, { home });

  test('translations make an exact match, with their pairs', () => {
    expect(concepts[0].matches).toMatchObject([{ id: 'Besteck', relation: 'exact' }]);
    expect(concepts[0].matches[0].pairs).toContainEqual(
      expect.objectContaining({ source: 'fork', target: 'Gabeln', basis: 'dictionary' }),
    );
  });

  test('other members of the same kind make a related one', () => {
    expect(concepts[1].matches).toMatchObject([{ id: 'Verwandte', relation: 'related' }]);
    expect(concepts[1].matches[0].score).toBeLessThan(concepts[0].matches[0].score);
  });

  test('a concept with no counterpart has no match, and a note names the missing corpus', () => {
    expect(concepts[2]).toEqual({ id: 'moods', matches: [] });
    expect(notes).toMatchObject([{ code: 'no-text' }]);
  });

  test('a score depends on neither the order nor the presence of other concepts', async () => {
    const fewer = await align(
      { ...request, source: source.toReversed(), target: target.slice(0, 2).toReversed() },
      { home },
    );
    expect(fewer.concepts.toReversed()).toEqual(concepts);
  });

  test('the command prints a line for each source concept', () => {
    const files = [source, target].map((side, index) =>
      file(
        `${index}.jsonl`,
        side.map((list) => JSON.stringify(list)),
      ),
    );
    const { stdout, stderr } = wordkin('align', '--from', 'en', '--to', 'de', ...files, '--format', 'jsonl');
    expect(jsonLines(stdout)).toEqual(concepts);
    expect(stderr).toContain('no match: 1 of 3');
    expect(wordkin('align', '--from', 'en', '--to', 'de', ...files, '-f', 'csv', '-o', files[1])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('it is the input'),
    });
  });
});

describe('names of categories', () => {
  const named = (...names) => names.map((name) => ({ id: name, terms: [name] }));
  const target = named('Kinderfahrräder', 'Fahrradkörbe', 'Wäschekörbe', 'Teekannen & Kaffeekannen');
  const matches = async (name) =>
    (await align({ ...request, source: named(name), target }, { home })).concepts[0].matches;

  test.each([
    ['Bicycle Baskets', 'Fahrradkörbe'],
    ['Coffee Pots and Teapots', 'Teekannen & Kaffeekannen'],
  ])('%s is matched by its parts', async (name, id) => {
    expect((await matches(name))[0]).toMatchObject({ id, relation: 'close' });
  });

  test('one that has no counterpart has no match', async () => {
    expect(await matches('Printer Cables')).toEqual([]);
  });
});

test.each([
  ['Six members, none shared', 0.8],
  ['Product categories', 0.85],
])('held-out concepts keep their quality: %s', async (name, least) => {
  const { kind: _, ...trial } = alignmentTrials(true).find(({ kind }) => kind === name);
  const { concepts } = await align(trial, { home });
  const right = concepts.filter(({ id, matches }) => matches[0]?.id === id);
  expect(right.length / concepts.length).toBeGreaterThan(least);
});

describe('terms that the lexicon lacks', () => {
  const unknown = {
    from: 'de',
    to: 'en',
    source: lists({ a: 'Quorxel' }),
    target: lists({ farm: 'tractor', music: 'violin' }),
  };
  const best = async (fields, options) => (await align({ ...unknown, ...fields }, options)).concepts[0].matches[0];

  test('are matched by their contexts', async () => {
    const options = { home: (await withCorpora('de', 'en')).home };
    expect(await best({}, options)).toMatchObject({ id: 'music', pairs: [{ basis: 'similar' }] });
    expect(await best({ contexts: false }, options)).toBeUndefined();
  });

  test("are matched by the user's dictionary", async () => {
    const own = await withCorpora();
    await addDictionary(own.file('own.tsv', 'Quorxel\ttractor'), { from: 'de', to: 'en', home: own.home });
    expect(await best({}, { home: own.home })).toMatchObject({ id: 'farm', relation: 'exact' });
  });

  test('are matched by their spelling, but a false friend is no close match', async () => {
    expect(await best({ target: lists({ name: 'quorxel' }) }, { home })).toMatchObject({ relation: 'exact' });
    const friend = await best({ source: lists({ a: 'Kind' }), target: lists({ b: 'kind' }), minScore: 0 }, { home });
    expect(friend.relation).toBe('related');
  });
});

describe('vocabulary files', () => {
  const read = (name, text) => readTermLists({ name, bytes: Buffer.from(text) });

  test.each([
    ['a.csv', 'id,terms\nx,"oak, ash"\ny,elm'],
    ['a.csv', 'Concept;Term\nx;oak\n;ash\ny;elm'],
    ['a.tsv', 'category\tseeds\nx\toak\ny\telm\nx\tash'],
    ['a.jsonl', '{"id":"x","terms":[{"term":"oak"},{"term":"ash"}]}\n{"id":"y","terms":"elm"}'],
  ])('reads %s: %j', async (name, text) => {
    expect(await read(name, text)).toEqual(lists({ x: 'oak ash', y: 'elm' }));
  });

  test.each([
    ['{"id":"x","terms":["oak"]}\n{"id":"y","terms":[]}', /line 2: no terms/],
    ['{"id":"x","terms":[["oak"]]}', /line 1: every term must be text/],
    ['', /has no concepts/],
    [JSON.stringify({ id: 'x', terms: ['a'.repeat(300)] }), /over the limit/],
  ])('refuses a bad file, case %#', async (text, message) => {
    await expect(read('a.jsonl', text)).rejects.toThrow(message);
  });
});

test('SKOS mappings parse whatever the ids, and never map a plain id to itself', () => {
  const id = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string().map((text) => `http://example.org/${text}`),
  );
  fc.assert(
    fc.property(id, (text) => {
      const concepts = [{ id: text, matches: [{ id: text, relation: 'close' }] }];
      const [quad, ...rest] = new Parser().parse(skosMappings({ from: 'en', to: 'en', concepts }));
      expect([quad.predicate.value, rest]).toEqual(['http://www.w3.org/2004/02/skos/core#closeMatch', []]);
      expect(quad.subject.value === quad.object.value).toBe(quad.subject.value === text);
    }),
  );
});
