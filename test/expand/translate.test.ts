import { describe, expect, it } from 'vitest';
import { InputError } from '../../lib/common/errors.ts';
import { parseConcept } from '../../lib/concept/concept.ts';
import { translateSeeds as translate } from '../../lib/expand/translate/translate.ts';
import { memoryDictionary, memoryLexicon } from '../support/memory-lexicon.ts';
import { memorySearch } from '../support/memory-search.ts';

const SENSES = [
  { en: ['crane'], es: ['grúa'], de: ['Kran'] },
  { en: ['crane'], es: ['grulla'], de: ['Kranich'] },
  { en: ['oak'], de: ['Eiche'], fr: ['chêne'], es: ['roble', 'encina'] },
  { en: ['beech'], de: ['Buche'], fr: ['hêtre'] },
  { en: ['iron'], es: ['hierro'] },
  { en: ['copper'], es: ['cobre'] },
  { en: ['turkey'], es: ['pavo'] },
  { en: ['Turkey'], es: ['Turquía'] },
  { en: ['glasses'], de: ['Brille'] },
  { en: ['glass'], de: ['Glas'] },
  { en: ['python'], de: ['Python'] },
  { en: ['foot'], de: ['Fuß'] },
  { en: ['knee'], de: ['Knie'] },
  { en: ['blue'], de: ['blau'] },
  { en: ['red'], de: ['rot'] },
  { en: ['potato'], es: ['papa'] },
  { en: ['dad'], es: ['papá'] },
  // Portuguese and Finnish share no sense, so only chains join them.
  { pt: ['cão'], en: ['dog'], fr: ['chien'] },
  { en: ['dog'], fi: ['koira'] },
  { fr: ['chien'], fi: ['hauva', 'koira'] },
  { pt: ['gato'], fr: ['chat'] },
  { fr: ['chat'], ru: ['кошка'] },
  { ru: ['кошка'], fi: ['kissa'] },
  { fr: ['chien'], ru: ['пёс'] },
  { ru: ['пёс'], fi: ['piski'] },
];

const resources = (more = {}) => ({
  lexicon: memoryLexicon(SENSES),
  dictionaries: [],
  search: memorySearch({}),
  ...more,
});
const jobFor = (from, to, seeds, options = {}, sources = resources()) =>
  translate(parseConcept({ from, to, seeds, method: 'paper', ...options }), sources);
const termsOf = (job) => job.seeds.map(({ candidates }) => candidates.map(({ term }) => term));

describe('direct translation', () => {
  it('offers the words of every shared sense, in order, with that sense', async () => {
    const { seeds } = await jobFor('en', 'es', ['crane']);
    const candidates = [
      { term: 'grúa', senses: [0] },
      { term: 'grulla', senses: [1] },
    ];
    expect(seeds).toEqual([{ word: 'crane', candidates, route: ['en', 'es'], dictionary: 'lexicon' }]);
  });

  it("puts a noun's translations before an adjective's", async () => {
    const lexicon = memoryLexicon([
      { en: ['cherry'], de: ['kirschrot'], partOfSpeech: 'adjective' },
      { en: ['cherry'], de: ['Kirsche'] },
    ]);
    expect(termsOf(await jobFor('en', 'de', ['cherry'], {}, resources({ lexicon })))).toEqual([
      ['Kirsche', 'kirschrot'],
    ]);
  });

  it('loads and credits only the two vocabularies', async () => {
    const sources = resources();
    const job = await jobFor('de', 'fr', ['Eiche', 'zzyrk'], {}, sources);
    expect([...sources.lexicon.loaded].sort()).toEqual(['de', 'fr']);
    expect(job.credits.map(({ name }) => name)).toEqual(['Test words (de)', 'Test words (fr)']);
  });

  it('gives the dictionary form within one language, and keeps a word that it lacks', async () => {
    const { seeds } = await jobFor('en', 'en', ['CRANES', 'zzyrk']);
    expect(seeds.map(({ candidates }) => candidates)).toEqual([
      [{ term: 'crane', senses: [0, 1] }],
      [{ term: 'zzyrk', senses: [] }],
    ]);
  });

  it('lets the request overrule a seed', async () => {
    const { seeds } = await jobFor('en', 'es', ['crane'], { senses: [{ seed: 'crane', term: 'GRULLA' }] });
    expect(seeds[0]).toMatchObject({ candidates: [{ term: 'grulla', senses: [1] }], dictionary: 'as chosen' });
  });
});

describe.each(['paper', 'ranked'])('seeds as people type them, under %s', (method) => {
  it.each([
    ['en', 'es', ['Iron', 'COPPER', 'oak'], ['iron', 'copper', 'oak']],
    ['de', 'en', ['FUSS', 'knie'], ['fuß', 'knie']],
    ['fr', 'en', ['chene', 'hetre'], ['chêne', 'hêtre']],
    ['fr', 'en', ['che\u0302ne'], ['chêne']],
    ['en', 'de', ['oaks', 'beeches'], ['oak', 'beech']],
  ])('%s to %s: %j is read as %j', async (from, to, typed, usual) => {
    const job = await jobFor(from, to, typed, { method });
    expect(job.seeds.every(({ dictionary }) => dictionary === 'lexicon')).toBe(true);
    expect(termsOf(job)).toEqual(termsOf(await jobFor(from, to, usual, { method })));
  });

  it('offers both readings of an ambiguous form, the typed one first', async () => {
    expect(termsOf(await jobFor('en', 'de', ['glasses'], { method }))).toEqual([['Brille', 'Glas']]);
    expect(termsOf(await jobFor('en', 'es', ['turkey'], { method }))).toEqual([['pavo', 'Turquía']]);
    expect(termsOf(await jobFor('en', 'es', ['Turkey'], { method }))[0][0]).toBe('Turquía');
  });

  it('adds accents to a word that exists without them only if no seed has any', async () => {
    expect(termsOf(await jobFor('es', 'en', ['papa', 'grua'], { method }))[0]).toEqual(['potato', 'dad']);
    expect(termsOf(await jobFor('es', 'en', ['papa', 'grúa'], { method }))[0]).toEqual(['potato']);
  });
});

describe('chains', () => {
  it('keeps every translation of the shortest chains, and no longer one', async () => {
    const job = await jobFor('pt', 'fi', ['cão', 'gato']);
    expect(termsOf(job)).toEqual([['koira', 'hauva'], ['kissa']]);
    expect(job.seeds.map(({ route }) => route)).toEqual([
      ['pt', 'en', 'fi'],
      ['pt', 'fr', 'ru', 'fi'],
    ]);
  });

  it("uses the user's dictionary as a link", async () => {
    const dictionaries = [memoryDictionary('mine', { 'ka>en': { მუხა: ['oak'] } })];
    const job = await jobFor('ka', 'de', ['მუხა'], {}, resources({ dictionaries }));
    expect(job.seeds[0]).toMatchObject({
      candidates: [{ term: 'Eiche' }],
      route: ['ka', 'en', 'de'],
      dictionary: 'mine',
    });
    expect(job.credits.map(({ name }) => name)).toContain('mine');
  });
});

it("chains through any language that the user's dictionaries have", async () => {
  const mine = { ...memoryDictionary('mine', { 'ka>fi': { ძაღლი: ['koira'] } }), languages: ['ka', 'fi'] };
  const job = await jobFor('ka', 'en', ['ძაღლი'], {}, resources({ dictionaries: [mine] }));
  expect(job.seeds[0]).toMatchObject({ candidates: [{ term: 'dog' }], route: ['ka', 'fi', 'en'] });
});

describe('dictionaries', () => {
  const first = memoryDictionary('first', { 'en>es': { oak: ['encina'] } });
  const second = memoryDictionary('second', { 'en>es': { oak: ['carvallo'], iron: ['fierro'] } });
  const broken = { ...first, name: 'broken', lookUp: () => Promise.reject(new Error('HTTP 503')) };

  it('stops at the first that has the word, in any of its forms', async () => {
    const job = await jobFor('en', 'es', ['oaks', 'iron', 'copper'], {}, resources({ dictionaries: [first, second] }));
    expect(termsOf(job)).toEqual([['encina'], ['fierro'], ['cobre']]);
    expect(job.seeds.map(({ dictionary }) => dictionary)).toEqual(['first', 'second', 'lexicon']);
    expect(job.seeds[0].candidates[0].senses).toEqual([2]);
  });

  it('records one that fails, and tries the next', async () => {
    const job = await jobFor('en', 'es', ['oak'], {}, resources({ dictionaries: [broken, second] }));
    expect(termsOf(job)).toEqual([['carvallo']]);
    expect(job.failures).toEqual(['broken: HTTP 503']);
  });

  it('blames the outage, and not the user, when nothing translates', async () => {
    const error = await jobFor('en', 'es', ['zzyrk'], {}, resources({ dictionaries: [broken] })).catch((e) => e);
    expect(error).not.toBeInstanceOf(InputError);
    expect(error.message).toContain('broken: HTTP 503');
  });

  it('passes on a fault that the user must put right', async () => {
    const damaged = { ...first, lookUp: () => Promise.reject(new InputError('damaged', 'It is damaged.')) };
    await expect(jobFor('en', 'es', ['oak'], {}, resources({ dictionaries: [damaged] }))).rejects.toThrow('damaged');
  });

  it('asks a live one for the direct translation alone', async () => {
    const asked = [];
    const lookUp = async (words, from, to) => {
      asked.push(`${from}>${to}`);
      return words.map(() => []);
    };
    await jobFor('pt', 'fi', ['gato'], {}, resources({ dictionaries: [{ ...first, live: true, lookUp }] }));
    expect(asked).toEqual(['pt>fi']);
  });

  it('passes an abort on', async () => {
    const concept = parseConcept({ from: 'en', to: 'es', seeds: ['oak'] });
    const signal = AbortSignal.abort(new Error('stopped'));
    await expect(translate(concept, resources({ dictionaries: [broken] }), signal)).rejects.toThrow('stopped');
  });
});

describe('seeds with no translation', () => {
  it('are skipped with a note under paper', async () => {
    const job = await jobFor('en', 'de', ['oak', 'beeech']);
    expect(job.seeds[1]).toEqual({ word: 'beeech', candidates: [], route: [], dictionary: null });
    expect(job.notes).toEqual([{ code: 'unknown-seed', message: expect.stringMatching(/"beeech".*mean "beech"/) }]);
  });

  it('stand for themselves under ranked, as names may', async () => {
    const job = await jobFor('de', 'en', ['Python', 'Perl'], { method: 'ranked' });
    expect(termsOf(job)).toEqual([['python', 'Python'], ['Perl']]);
    expect(job.seeds.map(({ dictionary }) => dictionary)).toEqual(['lexicon', 'as written']);
    expect(job.notes).toEqual([]);
  });

  it.each([
    [['zzyrk', 'qwxv'], /"zzyrk", "qwxv" from English into German.*Check the spelling/],
    [['coper'], /Did you mean "copper"\?/],
    [['roble', 'grulla'], /Try --from es/],
  ])('fail with advice when they are all there is: %j', async (seeds, message) => {
    const error = await jobFor('en', 'de', seeds).catch((e) => e);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });
});

it('takes non-members in either language', async () => {
  const job = await jobFor('en', 'de', ['oak'], { not: ['blue', 'ROT', 'Zzyrk'] });
  expect(job.nonMembers).toEqual(['blau', 'rot', 'Zzyrk']);
});

it.each([
  [['text'], ['de']],
  [['bridge'], ['en', 'fr']],
  [
    ['text', 'bridge'],
    ['de', 'en', 'fr'],
  ],
  [['wordnet'], []],
])('asks only for the text that %j evidence needs', async (evidence, languages) => {
  const search = memorySearch({ en: ['a'], de: ['b'], fr: ['c'], es: ['d'] });
  const job = await jobFor('fr', 'de', ['chêne'], { method: 'ranked', evidence }, resources({ search }));
  expect(Object.keys(job.text)).toEqual(languages);
});
