import { deserialize, serialize } from 'node:v8';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseConcept } from '../../lib/concept/concept.ts';
import { run } from '../../lib/expand/run.ts';
import * as stages from '../../lib/expand/stages.ts';
import { WINDOW } from '../../lib/expand/types.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { combineSearch } from '../../lib/sources/search/combine.ts';
import { memorySearch } from '../support/memory-search.ts';

const lexicon = openLexicon();

/** Seeded sentences that list three or four of `words` at a time. */
function sentences(words, count, frame) {
  const lists = fc.sample(fc.shuffledSubarray(words, { minLength: 3, maxLength: 4 }), { numRuns: count, seed: 7 });
  return lists.map((list) => frame(`${list.slice(0, -1).join(', ')} AND ${list.at(-1)}`));
}
const english = (words, count, frame) => sentences(words, count, frame).map((line) => line.replace('AND', 'and'));
const german = (words, count, frame) => sentences(words, count, frame).map((line) => line.replace('AND', 'und'));

const FISH = ['salmon', 'trout', 'bass', 'pike', 'perch', 'herring', 'carp', 'eels', 'glimmerfin', 'bog loach'];
const INSTRUMENTS = ['bass', 'guitar', 'drums', 'piano', 'violin', 'trumpet'];
const ENGLISH = [
  ...english(FISH, 60, (list) => `The lake holds fish such as ${list} in summer.`),
  ...english(INSTRUMENTS, 60, (list) => `She plays ${list} in the band.`),
  'The dace is a small fish that lives in rivers.',
  'They caught salmon, trout and Julia went home.',
];
const GERMAN = german(
  ['Äpfel', 'Birnen', 'Pflaumen', 'Kirschen', 'Quitten'],
  30,
  (list) => `Im Garten wachsen ${list} am Zaun.`,
);

const conceptOf = (given) =>
  parseConcept({ from: 'en', to: 'en', seeds: 'salmon, trout, bass', evidence: ['text'], ...given });
const resources = (search, other = lexicon) => ({ lexicon: other, dictionaries: [], search });
const expand = (given, search = memorySearch({ en: ENGLISH, de: GERMAN })) => run(conceptOf(given), resources(search));
const wordsOf = ({ terms }) => terms.map(({ term }) => term);

describe('text', () => {
  test('lists give the members, known to the lexicon or not, and an ambiguous seed brings no drift', async () => {
    const words = wordsOf(await expand({ top: 10 }));
    expect(words).toEqual(expect.arrayContaining(['pike', 'perch', 'eel', 'glimmerfin', 'bog loach']));
    expect(words.filter((word) => ['guitar', 'piano', 'drum', 'Julia', 'loach', 'fish'].includes(word))).toEqual([]);
  });

  test('a definition finds a member that shares no list with the others', async () => {
    const { terms } = await expand({ top: 20 });
    expect(terms.find(({ term }) => term === 'dace')).toMatchObject({ example: { text: ENGLISH.at(-2) } });
  });

  test('a term comes once, with its forms, neighbours and a sentence', async () => {
    const result = await expand({ to: 'de', seeds: 'apple, pear, plum' });
    expect(wordsOf(result).sort()).toEqual(['Apfel', 'Birne', 'Kirsche', 'Pflaume', 'Quitte']);
    expect(result.terms.find(({ term }) => term === 'Apfel')).toMatchObject({
      forms: ['Äpfel'],
      origin: 'translation',
      role: 'seed',
    });
    const quince = result.terms.find(({ term }) => term === 'Quitte');
    expect(quince).toMatchObject({ gloss: 'quince', origin: 'text', role: 'core', example: { match: 'Quitten' } });
    expect(quince.neighbours).toContain('Apfel');
    expect(result.patterns[0].pattern).toBe('wachsen C1, Ci und Cn');
  });

  test('a word is not taken for a form of a commoner one', async () => {
    const de = german(['Eichen', 'Birken', 'Ulmen', 'Buchen', 'Buche'], 20, (list) => `Im Wald stehen ${list}.`);
    const words = wordsOf(await expand({ to: 'de', seeds: 'oak, birch, elm' }, memorySearch({ de })));
    expect(words.sort()).toEqual(['Birke', 'Buche', 'Eiche', 'Ulme']);
  });

  test('the lists choose a seed’s sense', async () => {
    const seeds = (others) => expand({ from: 'de', seeds: ['Kiefer', ...others] }, memorySearch({ en: text }));
    const text = [
      ...english(['pine', 'oak', 'beech', 'elm'], 20, (list) => `We saw ${list}.`),
      ...english(['jaw', 'chin', 'cheek', 'nose'], 20, (list) => `It hurt his ${list}.`),
    ];
    expect((await seeds(['Eiche', 'Buche'])).translations[0].term).toBe('pine');
    expect((await seeds(['Kinn', 'Nase'])).translations[0].term).toBe('jaw');
  });

  test('a seed whose lists are another concept’s is an outlier', async () => {
    const result = await expand({ seeds: 'salmon, trout, pike, violin' });
    expect(result.translations.filter(({ outlier }) => outlier).map(({ seed }) => seed)).toEqual(['violin']);
    expect(wordsOf(result)).not.toContain('piano');
  });

  test('accepted terms are listed and rejected ones are not', async () => {
    const result = await expand({ accept: ['snorkfish'], reject: ['EELS'] });
    expect(result.terms.find(({ term }) => term === 'snorkfish')).toMatchObject({ origin: 'user', confidence: 1 });
    expect(wordsOf(result)).not.toContain('eel');
  });
});

describe('bridge', () => {
  test('English text gives terms of a language that has none, each in the concept’s sense', async () => {
    const result = await expand({ to: 'fr', evidence: ['text', 'bridge'] });
    expect(result.terms.find(({ term }) => term === 'brochet')).toMatchObject({
      origin: 'bridge',
      gloss: 'pike',
      example: { language: 'en', match: 'pike' },
    });
    expect(wordsOf(result).filter((word) => ['pique', 'perchoir'].includes(word))).toEqual([]);
  });

  test('names that need no translation are carried as written', async () => {
    const en = english(['Fiat', 'Ford', 'Volvo', 'Nissan', 'Zorvex'], 30, (list) => `They sell ${list} here.`);
    const result = await expand(
      { to: 'de', seeds: 'Ford, Volvo, Zorvex', evidence: ['bridge'], top: 5 },
      memorySearch({ en }),
    );
    expect(wordsOf(result).sort()).toEqual(['Fiat', 'Ford', 'Nissan', 'Volvo', 'Zorvex']);
  });

  test('a third language is the bridge when English has only the embedded text', async () => {
    const search = memorySearch({ en: [''], de: GERMAN });
    const coverage = async (language) => {
      const found = await search.coverage(language);
      return found && { ...found, embedded: language === 'en' };
    };
    const { terms } = await expand(
      { to: 'fr', seeds: 'apple, pear, plum', evidence: ['bridge'] },
      { ...search, coverage },
    );
    expect(terms.find(({ term }) => term === 'coing')).toMatchObject({ gloss: 'quince', example: { language: 'de' } });
  });

  test('without their evidence, the taxonomy is never consulted and the vectors are never searched', async () => {
    const refuse = () => {
      throw new Error('It was used.');
    };
    const blind = {
      version: lexicon.version,
      senses: lexicon.senses,
      vocabulary: (code) => lexicon.vocabulary(code),
      vectors: { ...lexicon.vectors, nearest: refuse, findName: refuse, cosinesWith: refuse },
      taxonomy: new Proxy({}, { get: refuse }),
    };
    const concept = conceptOf({ to: 'de', evidence: ['text', 'bridge'], not: ['guitar'] });
    const search = memorySearch({ en: ENGLISH, de: GERMAN });
    expect(wordsOf(await run(concept, resources(search, blind)))).toContain('Hecht');
    for (const kind of ['wordnet', 'vectors']) {
      await expect(run({ ...concept, evidence: [kind] }, resources(search, blind))).rejects.toThrow('was used');
    }
  });
});

describe('driving the stages', () => {
  test.each([8, 20, 60])('a budget of %i queries is kept', async (budget) => {
    const search = memorySearch({ en: ENGLISH, de: GERMAN }, { budget, seesLists: false });
    const result = await expand({ from: 'de', seeds: 'Lachs, Forelle, Barsch', evidence: ['text', 'bridge'] }, search);
    expect(result.spent.queries).toBeLessThanOrEqual(budget);
    expect(wordsOf(result)).toContain('salmon');
  });

  test('beside a source with a budget, a free one is still asked about every term', async () => {
    const [local, live] = [
      memorySearch({ en: ENGLISH }),
      memorySearch({ en: ['Nothing here.'] }, { budget: 8, seesLists: false }),
    ];
    const result = await expand({}, combineSearch([local, live]));
    expect(live.asked.length).toBeLessThanOrEqual(8);
    expect(local.asked.length).toBeGreaterThan(15);
    expect(wordsOf(result).sort()).toEqual(wordsOf(await expand({})).sort());
  });

  test('failed queries give a partial result that names them', async () => {
    const working = memorySearch({ en: ENGLISH });
    const answer = async (queries) =>
      (await working.answer(queries)).map((given, at) =>
        queries[at].match.forms[0] === 'pike' ? { count: null, snippets: [], failure: 'memory: timed out' } : given,
      );
    const result = await expand({}, { ...working, answer });
    expect(result.partial).toEqual([expect.stringMatching(/"pike".*timed out/)]);
    expect(wordsOf(result)).toContain('perch');
  });

  test('progress is reported, and a signal stops the run', async () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = ({ stage }) => {
      seen.push(stage);
      if (stage === 'partition') controller.abort(new Error('enough'));
    };
    const running = run(conceptOf({}), resources(memorySearch({ en: ENGLISH })), {
      signal: controller.signal,
      onProgress,
    });
    await expect(running).rejects.toThrow('enough');
    expect(seen).toEqual(['translate', 'count', 'choose-senses', 'mine', 'partition']);
  });

  test('the result is the same when each stage’s data is copied, with the answers in any order', async () => {
    const search = memorySearch({ en: ENGLISH, de: GERMAN });
    const concept = conceptOf({ to: 'de', evidence: ['text', 'bridge', 'wordnet'] });
    const untimed = (result) => ({ ...result, spent: { ...result.spent, milliseconds: 0 } });
    const expected = untimed(await run(concept, resources(search)));
    const copy = (value) => deserialize(serialize(value));

    const property = fc.asyncProperty(fc.integer(), async (seed) => {
      const ask = async (queries) => {
        const exchanges = (await search.answer(queries)).map((answer, at) => ({ query: queries[at], answer }));
        return copy(
          fc.sample(fc.shuffledSubarray(exchanges, { minLength: exchanges.length }), { numRuns: 1, seed })[0],
        );
      };
      let job = copy(await stages.translate(concept, resources(search)));
      job = copy(stages.chooseSenses(job, await ask(stages.count(job, lexicon)), lexicon));
      for (;;) {
        const split = copy(stages.partition(job, await ask(stages.mine(job, lexicon)), lexicon));
        for (const { content } of split.partitions) {
          expect(content.samples.flatMap(({ snippets }) => snippets).length).toBeLessThanOrEqual(WINDOW);
        }
        const extractions = copy(split.partitions.map((part) => stages.extract(part, lexicon)));
        const merged = copy(await stages.merge(split.job, extractions, lexicon));
        if (merged.result) {
          expect(untimed(merged.result)).toEqual(expected);
          return;
        }
        job = merged.job;
      }
    });
    await fc.assert(property, { numRuns: 3 });
  });
});
