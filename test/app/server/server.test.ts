import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { conceptJobs } from '../../../lib/app/server/concept-jobs.ts';
import { type Server, startServer } from '../../../lib/app/server/server.ts';
import { expand } from '../../../lib/app/wordkin.ts';
import { parseConcept } from '../../../lib/concept/concept.ts';
import { removeCorpus } from '../../../lib/sources/corpus/corpora.ts';
import { saveCorrections } from '../../../lib/sources/corrections/store.ts';
import { addDictionary, removeDictionary } from '../../../lib/sources/dictionary/dictionaries.ts';
import { loopback } from '../../support/loopback.ts';
import { newHome, ORCHARD, plant } from '../../support/orchard.ts';

const termsOf = ({ terms }) => terms.map(({ term }) => term);

function clientOf({ url }) {
  const send = (method, path, body?, headers?) => fetch(url + path, { method, headers, body: JSON.stringify(body) });
  const json = async (...call) => (await send(...call)).json();
  const finish = async (path, body) => {
    let job = await json('POST', path, body);
    while (job.status === 'running') job = await json('GET', `${path}/${job.id}`, undefined, { Prefer: 'wait' });
    return job;
  };
  return { send, json, finish, result: async (concept) => (await finish('/concepts', concept)).result };
}

describe('with local text', () => {
  const home = newHome();
  let server: Server;
  let client: ReturnType<typeof clientOf>;
  beforeAll(async () => {
    await plant(home);
    server = await startServer({ port: 0, sources: { home } });
    client = clientOf(server);
  });
  afterAll(() => server.close());

  it("gives the library's result, and at once the second time", async () => {
    const [first, direct] = await Promise.all([client.result(ORCHARD), expand(ORCHARD, { home })]);
    expect({ ...first, spent: null }).toEqual({ ...direct, spent: null });
    const again = await client.send('POST', '/concepts', { ...ORCHARD, id: 'fruit' });
    expect(again.status).toBe(200);
    const job = await again.json();
    expect(job.result).toEqual({ ...first, id: 'fruit' });
    expect(await (await client.send('GET', `/concepts/${job.id}?format=csv`)).text()).toContain('Quitte');
  });

  it('forgets results when text is removed, and not when it is added', async () => {
    const [job, batch] = [
      await client.finish('/concepts', ORCHARD),
      await client.finish('/batches', { concepts: [ORCHARD] }),
    ];
    const statuses = () =>
      Promise.all(
        [`/concepts/${job.id}`, `/batches/${batch.id}`].map(async (path) => (await client.send('GET', path)).status),
      );
    await plant(home, ['Apfel', 'Birne', 'Pflaume', 'Kirsche', 'Mango'], 'private', ' bei Zyxwort');
    expect(await statuses()).toEqual([200, 200]);
    expect(JSON.stringify(await client.result(ORCHARD))).toContain('private.txt');
    await removeCorpus(['private.txt'], { home, language: 'de' });
    expect(await statuses()).toEqual([404, 404]);
    expect(JSON.stringify(await client.result(ORCHARD))).not.toContain('private.txt');
  });

  it('gives a repeated request the same job', async () => {
    const post = () => client.json('POST', '/concepts', { ...ORCHARD, top: 4 }, { 'Idempotency-Key': 'once' });
    expect((await post()).id).toBe((await post()).id);
  });

  it("fails a job with the pipeline's own words", async () => {
    const job = await client.finish('/concepts', { ...ORCHARD, method: 'paper', seeds: ['zzyrk', 'qqwx'] });
    expect(job).toMatchObject({ status: 'failed', error: { message: expect.stringContaining('zzyrk') } });
  });

  it('runs a batch in order, with a bad concept failing alone', async () => {
    const concepts = [{ ...ORCHARD, id: 'a', top: 5 }, { ...ORCHARD, id: 'b', to: 'xx' }, 7, { ...ORCHARD, id: 'd' }];
    const batch = await client.finish('/batches', { concepts });
    expect(batch).toMatchObject({ status: 'done', succeeded: 2, failed: 2 });
    expect(batch.results.map(({ id, error }) => [id, Boolean(error)])).toEqual([
      ['a', false],
      ['b', true],
      [null, true],
      ['d', false],
    ]);
    expect((await client.json('GET', `/batches/${batch.id}?offset=3`)).results).toEqual([batch.results[3]]);
    expect((await client.json('GET', `/batches/${batch.id}?offset=9`)).results).toEqual([]);
  });

  it('runs a tool in a thread, and passes on its refusal', async () => {
    const [source, target] = [[{ id: 'fruit', terms: ['apple', 'pear'] }], [{ id: 'Obst', terms: ['Apfel', 'Birne'] }]];
    const request = { from: 'en', to: 'de', source, target, contexts: false };
    expect((await client.json('POST', '/align', request)).concepts[0].matches[0].id).toBe('Obst');
    expect(await client.json('POST', '/align', { ...request, to: 'xx' })).toMatchObject({ status: 400 });
  });

  it('saves, lists and clears corrections, and is never stale after any', async () => {
    const { from, to, seeds } = ORCHARD;
    const query = '/corrections?from=en&to=de&seeds=Plum,pear,apple';
    expect(termsOf(await client.result(ORCHARD))).toEqual(expect.arrayContaining(['Quitte', 'Feige']));
    await client.send('POST', '/corrections', { from, to, seeds, reject: ['Quitte'] });
    expect(termsOf(await client.result(ORCHARD))).not.toContain('Quitte');
    saveCorrections({ from, to, seeds, reject: ['Feige'] }, { home });
    expect(termsOf(await client.result(ORCHARD))).not.toContain('Feige');
    expect((await client.json('GET', query)).corrections).toMatchObject([{ reject: ['Quitte', 'Feige'] }]);
    expect((await client.send('DELETE', '/corrections')).status).toBe(400);
    expect(await client.json('DELETE', query)).toEqual({ cleared: 1 });
    expect(termsOf(await client.result(ORCHARD))).toContain('Quitte');
  });

  it('sees a dictionary come and go, and new text', async () => {
    const plum = async () => (await client.result(ORCHARD)).translations[2].term;
    expect(await plum()).toBe('Pflaume');
    writeFileSync(join(home, 'house.tsv'), 'plum\tZwetschge\n');
    const { name } = await addDictionary(join(home, 'house.tsv'), { from: 'en', to: 'de', home });
    expect(await plum()).toBe('Zwetschge');
    removeDictionary(name, { home });
    expect(await plum()).toBe('Pflaume');
    await plant(home, ['Apfel', 'Birne', 'Pflaume', 'Kirsche', 'Mirabelle'], 'more');
    expect(termsOf(await client.result(ORCHARD))).toContain('Mirabelle');
  });

  it('exports an edited result, without text that may not be stored', async () => {
    const result = await client.result(ORCHARD);
    const example = { text: 'a borrowed sentence', language: 'de', match: 'a' };
    const edited = { ...result, transient: true, terms: [{ ...result.terms[0], term: 'Mispel', example }] };
    const file = await client.json('POST', '/exports?format=json', edited);
    expect(termsOf(file)).toEqual(['Mispel']);
    expect(JSON.stringify(file)).not.toContain('borrowed');
    expect((await client.send('POST', '/exports?format=csv', { terms: [] })).status).toBe(400);
  });
});

it('answers while a concept waits on its source, and hangs up when it is cancelled', async () => {
  const hungUp = [];
  const wiki = await loopback((_, response) => void hungUp.push(once(response, 'close')));
  const sourceUrls = { wikipedia: `${wiki.url}/w/api.php` };
  const sources = { home: newHome(), search: ['wikipedia'], sourceUrls, contact: 'me@example.org', cache: false };
  const server = await startServer({ port: 0, sources });
  const client = clientOf(server);
  const { id } = await client.json('POST', '/concepts', ORCHARD);
  await vi.waitUntil(() => hungUp.length > 0, 100_000);
  expect((await client.json('GET', `/concepts/${id}`)).status).toBe('running');
  expect((await client.json('DELETE', `/concepts/${id}`)).status).toBe('cancelled');
  await hungUp[0];
  expect((await client.json('GET', `/concepts/${id}`)).status).toBe('cancelled');
  await server.close();
  wiki.close();
});

describe('the jobs in memory', () => {
  const options = { report: () => ({ code: '', message: '' }), closing: new AbortController().signal };
  const concept = parseConcept(ORCHARD);
  const large = { spent: { rounds: 1 }, filler: 'x'.repeat(1_000_000) };

  it('refuses more than it can hold waiting, until one is cancelled', async () => {
    const jobs = conceptJobs(() => new Promise(() => {}), options);
    for (let id = 0; id < 1000; id++) await jobs.startConcept(String(id), concept);
    await expect(jobs.startConcept('more', concept)).rejects.toMatchObject({ status: 429 });
    await jobs.cancelConcept('0');
    expect((await jobs.startConcept('more', concept)).status).toBe('running');
  });

  it('forgets the oldest, but no awaited result for the sake of instant ones', async () => {
    const jobs = conceptJobs(({ id }) => (id === 'slow' ? Promise.resolve(large) : large), options);
    await jobs.startConcept('slow', { ...concept, id: 'slow' });
    for (let id = 0; id < 20; id++) await jobs.startConcept(String(id), concept);
    const statuses = await Promise.all(['slow', '0', '19'].map(async (id) => (await jobs.getConcept(id))?.status));
    expect(statuses).toEqual(['done', undefined, 'done']);
  });
});
