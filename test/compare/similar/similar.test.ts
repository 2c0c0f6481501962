import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { expand } from '../../../lib/app/wordkin.ts';
import { guessGlosses } from '../../../lib/compare/similar/glosses.ts';
import { contextVectors } from '../../../lib/compare/similar/open.ts';
import { similar } from '../../../lib/compare/similar/similar.ts';
import { readVectors, vectorPath } from '../../../lib/compare/similar/vector-file.ts';
import { openLexicon } from '../../../lib/lexicon/open.ts';
import { addCorpus } from '../../../lib/sources/corpus/corpora.ts';
import { resultOf, termOf } from '../../support/results.ts';
import { sentences, withCorpora } from './support.ts';

const { home, wordkin } = await withCorpora('de', 'en');
const nearest = async (word, to = 'en') =>
  (await similar({ from: 'de', to, word }, { home })).neighbours.map(({ term }) => term);

describe('similar', () => {
  test.each([
    ['Quorxel', 'violin'],
    ['brummzel', 'tractor'],
    ['Pflixa', 'nurse'],
  ])('finds %s, which no dictionary has, by its contexts', async (word, term) => {
    expect(openLexicon().vocabulary('de').find(word)).toEqual([]);
    expect((await nearest(word))[0]).toBe(term);
  });

  test('reads an inflected word, and within one language leaves the word itself out', async () => {
    expect(await similar({ from: 'German', to: 'de', word: 'Konzerte' }, { home })).toMatchObject({ word: 'Konzert' });
    expect((await nearest('Konzert', 'de')).sort()).toEqual(['Melodie', 'Musik', 'Orchester', 'Quorxel']);
  });

  test.each([
    [{ word: 'Kartoffel' }, /"Kartoffel" has no vector.*German corpus/],
    [{ word: 'zwei Wörter' }, /is a phrase/],
    [{ to: 'fr' }, /no French corpus.*corpus add --lang fr/],
    [{ top: 0 }, /"top"/],
  ])('refuses %j', async (fields, message) => {
    await expect(similar({ from: 'de', to: 'en', word: 'Musik', ...fields }, { home })).rejects.toThrow(message);
  });

  test("the command gives the library's answer", async () => {
    const { stdout, status } = wordkin(
      'similar',
      '--from',
      'de',
      '--to',
      'en',
      '--top',
      '2',
      '--format',
      'json',
      'Tunkel',
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(await similar({ from: 'de', to: 'en', word: 'Tunkel', top: 2 }, { home }));
  });
});

describe('the cache', async () => {
  const own = await withCorpora('de');
  const path = vectorPath(own.home, 'de');
  const builds = async (options = {}) => {
    const onProgress = vi.fn();
    await contextVectors('de', { home: own.home, onProgress, ...options });
    return onProgress.mock.calls.length > 0;
  };

  test('is built once, and again for other text or another lexicon', async () => {
    expect([await builds(), await builds()]).toEqual([true, false]);
    await addCorpus([own.file('more.txt', 'Noch ein Satz.')], { language: 'de', home: own.home });
    expect([await builds(), await builds()]).toEqual([true, false]);
    expect(await builds({ lexicon: { ...openLexicon(), version: 'next' } })).toBe(true);
  });

  test.each([
    ['emptied', (file) => file.subarray(0, 0)],
    ['cut short', (file) => file.subarray(0, -9)],
    ['changed', (file) => Buffer.from(file).fill(7, file.length - 9, file.length - 5)],
  ])('is rebuilt when %s', async (_, damage) => {
    await builds();
    const sound = readFileSync(path);
    writeFileSync(path, damage(sound));
    expect([await builds(), await builds()]).toEqual([true, false]);
  });

  test('is done without where it cannot be written', async () => {
    const blocked = await withCorpora('de');
    mkdirSync(join(blocked.home, 'cache'), { recursive: true });
    writeFileSync(join(blocked.home, 'cache', 'vectors-1'), '');
    expect((await contextVectors('de', { home: blocked.home })).terms).toContain('Quorxel');
  });

  test('stops building when aborted', async () => {
    const lexicon = { ...openLexicon(), version: 'aborted' };
    await expect(builds({ lexicon, signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  });

  test('is the same when a thread builds it from a larger corpus, and the thread can be stopped', async () => {
    const large = await withCorpora();
    await addCorpus([large.file('de.txt', Array(30).fill(sentences('de')).flat())], {
      language: 'de',
      home: large.home,
    });
    const stopping = new AbortController();
    const stopped = contextVectors('de', {
      home: large.home,
      signal: stopping.signal,
      onProgress: () => stopping.abort(),
    });
    await expect(stopped).rejects.toThrow(/abort/);
    const threaded = await contextVectors('de', { home: large.home });
    expect(threaded.terms).toContain('Quorxel');
    expect(threaded).toEqual(
      await contextVectors('de', { home: large.home, lexicon: { ...openLexicon(), version: 'own' } }),
    );
  });

  test('opens a stored sample of format 1', () => {
    const sample = fileURLToPath(new URL('../../fixtures/formats/vectors-1.bin', import.meta.url));
    const vectors = readVectors(sample, 'sample');
    expect(vectors.terms).toContain('Quorxel');
    expect(vectors.starts.at(-1)).toBe(vectors.groups.length);
  });
});

describe('guessed glosses', () => {
  const terms = [termOf('Pflixa'), termOf('Fieber', { gloss: 'temperature' }), termOf('Xyzzy')];
  const result = { ...resultOf([], { from: 'en', to: 'de' }), terms };

  test('go to the terms that have none, and are marked', async () => {
    const glossed = await guessGlosses(result, { home });
    expect(glossed.terms).toEqual([{ ...terms[0], gloss: 'nurse', glossIsGuess: true }, terms[1], terms[2]]);
  });

  test('are added to an expansion only when asked for', async () => {
    const concept = { from: 'en', to: 'de', seeds: ['hospital', 'fever'], accept: ['Pflixa'], evidence: ['text'] };
    const termWith = async (options) =>
      (await expand(concept, { home, ...options })).terms.find(({ term }) => term === 'Pflixa');
    expect((await termWith({})).gloss).toBeUndefined();
    expect(await termWith({ guessGlosses: true })).toMatchObject({ gloss: 'nurse', glossIsGuess: true });
  });

  test('need both corpora, and a note says so', async () => {
    const glossed = await guessGlosses({ ...result, from: 'fr' }, { home });
    expect(glossed).toMatchObject({
      terms,
      notes: [{ code: 'no-guesses', message: expect.stringContaining('French') }],
    });
  });
});
