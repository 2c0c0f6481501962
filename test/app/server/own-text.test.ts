import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { createClient } from '../../../lib/app/client/index.ts';
import { type Server, startServer } from '../../../lib/app/server/server.ts';
import { LIMITS, match } from '../../../lib/index.ts';
import { newHome } from '../../support/orchard.ts';

const token = 'sixteen-characters';
const [home, temporary] = [newHome(), newHome()];
let server: Server;
beforeAll(async () => {
  vi.stubEnv('TMPDIR', temporary);
  server = await startServer({ port: 0, token, sources: { home } });
});
afterAll(() => server.close());

const signed = { Authorization: `Bearer ${token}` };
async function send(method, path, body?, headers = signed) {
  const response = await fetch(server.url + path, { method, body, headers });
  return [response.status, await response.json()];
}
const upload = (name, body, headers?) =>
  send('POST', `/corpora?${new URLSearchParams({ language: 'de', name })}`, body, headers);
const state = async () => (await send('GET', '/corpora'))[1];

/** A request whose body does not come. */
function stalled(headers) {
  const pending = request(`${server.url}/corpora?language=de&name=slow.txt`, {
    method: 'POST',
    headers: { ...signed, ...headers },
  });
  pending.on('error', () => {}).flushHeaders();
  return pending;
}

it("gives the library's matches, through as many pages as they need", async () => {
  const asked = { language: 'en', terms: ['pear'], documents: ['Two pears. '.repeat(3000)], context: 1000 };
  const client = createClient({ url: server.url, token });
  expect((await client.call('match', asked)).next).toBeLessThan(3000);
  expect(await client.match(asked)).toEqual(match(asked));
});

it('takes a file as a corpus, shows its occurrences, and removes it', async () => {
  const page = `<!doctype html><p>Zwei <b>Äpfel</b>.</p><!--${' '.repeat(LIMITS.requestBytes)}-->`;
  expect(await upload('Obst 1.html', page)).toMatchObject([200, { status: 'added', documents: 1 }]);
  expect((await state()).corpora).toMatchObject([{ language: 'de', name: 'Obst 1.html' }]);
  expect(await send('POST', '/occurrences', JSON.stringify({ language: 'de', term: 'Apfel' }))).toEqual([
    200,
    { count: 1, occurrences: [{ before: 'Zwei ', text: 'Äpfel', after: '.', file: 'Obst 1.html', line: 1 }] },
  ]);
  expect(await send('DELETE', '/corpora?language=de&name=Obst+1.html')).toMatchObject([
    200,
    { removed: [{ files: 1 }] },
  ]);
  expect((await state()).corpora).toEqual([]);
});

it('names a bad file as its sender did, and keeps no copy of it', async () => {
  const [status, { detail }] = await upload('../scans/a.png', Buffer.of(137, 80, 0, 0));
  expect([status, detail]).toEqual([400, expect.stringMatching(/^"\.\.\/scans\/a\.png" is binary/)]);
  expect(readdirSync(temporary)).toEqual([]);
});

it("takes no file without the token, or from another site's page", async () => {
  expect((await upload('a.txt', 'Text.', {}))[0]).toBe(401);
  expect((await upload('a.txt', 'Text.', { ...signed, Origin: 'http://other.example' }))[0]).toBe(403);
});

it.each([
  [{ 'Content-Length': LIMITS.uploadBytes + 1 }, 413],
  [{ 'Transfer-Encoding': 'chunked' }, 411],
])('refuses a file by its headers alone: %j', async (headers, status) => {
  const pending = stalled(headers);
  expect((await once(pending, 'response'))[0].statusCode).toBe(status);
  pending.destroy();
});

it('takes only so many files at once, and forgets those whose senders have gone', async () => {
  const pending = Array.from({ length: LIMITS.uploads }, () => stalled({ 'Content-Length': 100 }));
  await expect.poll(async () => (await state()).uploads, { timeout: 20_000 }).toHaveLength(LIMITS.uploads);
  expect((await upload('a.txt', 'Text.'))[0]).toBe(429);
  for (const each of pending) each.destroy();
  await expect.poll(state, { timeout: 20_000 }).toMatchObject({ uploads: [], corpora: [] });
  expect(readdirSync(temporary)).toEqual([]);
});
