import { expect, it, onTestFinished } from 'vitest';
import { braveSearch } from '../../../lib/sources/live/brave.ts';
import type { Query } from '../../../lib/sources/search/types.ts';
import { LANGUAGE_CODES } from '../../../lib/text/language.ts';
import { BRAVE_KEY, fakeBrave } from '../../support/fake-brave.ts';
import { hasty } from '../../support/loopback.ts';
import { TEXT } from './contract.ts';

const quince: Query = { language: 'en', match: { kind: 'phrase', term: 'quince' }, snippets: 1000 };

async function setUp(key = BRAVE_KEY) {
  const server = await fakeBrave(TEXT);
  onTestFinished(server.close);
  const connection = hasty();
  return { server, rests: connection.rests, source: braveSearch({ url: server.url, key, ...connection }) };
}

const limited = (remaining: string) => () => ({
  status: 429,
  headers: { 'x-ratelimit-limit': '1, 2000', 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': '2, 900000' },
  json: { type: 'ErrorResponse', error: { code: 'RATE_LIMITED' } },
});

it('pays for one request a query, and none for a count', async () => {
  const { server, source } = await setUp();
  await source.answer([quince, { ...quince, snippets: 0 }]);
  expect(server.requests).toHaveLength(1);
  expect(server.requests[0]!.url.search).not.toContain(BRAVE_KEY);
});

it('asks in every language with a code that Brave takes', async () => {
  const { source } = await setUp();
  const answers = await source.answer(LANGUAGE_CODES.map((language) => ({ ...quince, language })));
  expect(answers.flatMap((answer) => answer.failure ?? [])).toEqual([]);
});

it("waits out the second's limit, and stops at the month's", async () => {
  const { server, source, rests } = await setUp();
  server.faults.push(limited('0, 1500'));
  expect([(await source.answer([quince]))[0]!.snippets.length, rests]).toEqual([1, [2000]]);
  server.faults.push(limited('0, 0'));
  await expect(source.answer([quince])).rejects.toThrow("brave: the month's quota is used up");
});

it('names a missing or wrong key without showing it', async () => {
  expect(() => braveSearch({})).toThrow('WORDKIN_BRAVE_KEY');
  const { source } = await setUp('wrong-key');
  await expect(source.answer([quince])).rejects.toThrow(/^brave: the key in WORDKIN_BRAVE_KEY was refused$/);
});
