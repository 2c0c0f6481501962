import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseConcept } from '../../lib/concept/concept.ts';
import { run } from '../../lib/expand/run.ts';
import * as stages from '../../lib/expand/stages.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { memoryDictionary } from '../support/memory-lexicon.ts';
import { memorySearch } from '../support/memory-search.ts';

const lexicon = openLexicon();
const resources = (more = {}) => ({ lexicon, dictionaries: [], search: memorySearch({}), ...more });
const TOOLS = { from: 'en', to: 'de', seeds: 'hammer, saw, chisel' };
const MEMBERS =
  'Zange Feile Schraubenzieher Hobel Bohrer Axt Raspel Beil Stechbeitel Schraubenschlüssel Ahle Gehrungslade'.split(
    ' ',
  );
const STRAYS = ['Banane', 'Demokratie', 'Flurbelzank'];
const wordsOf = ({ terms }) => terms.map(({ term }) => term);
const find = ({ terms }, word) => terms.find(({ term }) => term === word);

describe('given candidates', () => {
  const check = (among, more = {}) => run(parseConcept({ ...TOOLS, among, ...more }), resources());

  test('all come back as they were spelled, members first, and no other term does', async () => {
    const among = [...STRAYS, ...MEMBERS, 'zangen', 'Hammer'];
    const result = await check(among);
    expect(wordsOf(result).toSorted()).toEqual(among.toSorted());
    expect(wordsOf(result).slice(-3).sort()).toEqual(STRAYS.toSorted());
    expect(find(result, 'Hammer').origin).toBe('translation');
    expect(find(result, 'Feile')).toMatchObject({ gloss: 'file' });
    expect(find(result, 'Flurbelzank').unattested).toBe(true);
    expect(find(result, 'Banane').unattested).toBeUndefined();
  });

  test('what the request says of a candidate stands', async () => {
    const result = await check([...MEMBERS, ...STRAYS], { accept: ['Banane'], reject: ['Zange'] });
    expect([find(result, 'Banane').confidence, find(result, 'Zange').confidence]).toEqual([1, 0]);
  });

  test('members are found in a long list', async () => {
    const german = lexicon.vocabulary('de');
    const others = fc.sample(fc.nat(german.size - 1), { numRuns: 5000, seed: 1 }).map((index) => german.at(index).term);
    const among = [...new Set([...others, ...MEMBERS])];
    const result = await check(among);
    expect(result.terms).toHaveLength(among.length);
    expect(wordsOf(result).slice(0, 30)).toEqual(expect.arrayContaining(['Zange', 'Feile', 'Hobel']));
    expect(result.cutoff).toBeLessThan(40);
  });
});

describe('a language model’s answer', () => {
  async function withAnswer(terms, search = memorySearch({})) {
    const start = await stages.translate(parseConcept(TOOLS), resources({ search }));
    let job = stages.chooseSenses(
      { ...start, proposed: { translations: ['Hammer', 'Säge', 'Meißel'], terms } },
      [],
      lexicon,
    );
    for (;;) {
      const queries = stages.mine(job, lexicon);
      const answers = await search.answer(queries);
      const split = stages.partition(
        job,
        queries.map((query, at) => ({ query, answer: answers[at] })),
        lexicon,
      );
      const merged = await stages.merge(
        split.job,
        split.partitions.map((part) => stages.extract(part, lexicon)),
        lexicon,
      );
      if (merged.result) return merged.result;
      job = merged.job;
    }
  }

  test('a good one brings members that the data lacks, but not its strays', async () => {
    const result = await withAnswer([...MEMBERS, 'Banane']);
    expect(find(result, 'Gehrungslade')).toMatchObject({ origin: 'llm', modelOnly: true });
    expect(find(result, 'Zange').modelOnly).toBeUndefined();
    expect(wordsOf(result)).not.toContain('Banane');
  });

  test('a bad one cannot spoil the list', async () => {
    const junk = [
      ...STRAYS,
      'Tisch',
      'Wolke',
      'hammer and saw',
      'Liebe',
      'Dienstag',
      'Krombel',
      'Hund',
      'Wasser',
      'Gehrungslade',
    ];
    const words = wordsOf(await withAnswer(junk));
    expect(words.filter((word) => junk.includes(word))).toEqual([]);
    expect(words).toContain('Zange');
  });

  test('its terms are looked up in the user’s text', async () => {
    const sentence = 'Im Regal liegen Leim, Gehrungsladen und Zwingen.';
    const result = await withAnswer(MEMBERS, memorySearch({ de: [sentence] }));
    expect(find(result, 'Gehrungslade').example?.text).toBe(sentence);
  });
});

describe('a glossary', () => {
  function expand(seeds, words, more = {}) {
    const pairs = () => Object.entries(words).map(([source, [target]]) => [source, target]);
    const glossary = { ...memoryDictionary('glossary', { 'en>de': words }), languages: ['en', 'de'], pairs };
    return run(parseConcept({ from: 'en', to: 'de', seeds, ...more }), resources({ dictionaries: [glossary] }));
  }

  test('spells the terms that are found, in place of the lexicon’s words', async () => {
    const result = await expand('peach, plum, cherry', { apricot: ['Marille'] });
    expect(find(result, 'Marille').gloss).toBe('apricot');
    expect(wordsOf(result)).not.toContain('Aprikose');
    expect(result.sources.map(({ name }) => name)).toContain('glossary');
  });

  test('leaves another sense of its word alone', async () => {
    const words = wordsOf(await expand('heron, stork, swan', { crane: ['Kran'] }, { top: 60 }));
    expect([words.includes('Kranich'), words.includes('Kran')]).toEqual([true, false]);
  });

  test('gives candidates that no other source has', async () => {
    const words = { 'marzipan plum': ['Marzipanzwetschke'], 'flange valve': ['Flanschventil'] };
    const found = wordsOf(await expand('peach, plum, cherry', words, { top: 150 }));
    expect([found.includes('Marzipanzwetschke'), found.includes('Flanschventil')]).toEqual([true, false]);
  });
});
