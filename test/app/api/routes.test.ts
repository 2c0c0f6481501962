import fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, describe, expect, test } from 'vitest';
import { createApi } from '../../../lib/app/api/app.ts';
import { apiRoutes } from '../../../lib/app/api/routes.ts';
import { BatchPageSchema, ConceptJobSchema } from '../../../lib/app/api/schemas.ts';
import { tool, toolRoutes } from '../../../lib/app/api/tool.ts';
import { FORMAT_NAMES, FORMATS } from '../../../lib/formats/export/formats.ts';
import { resultOf } from '../../support/results.ts';
import { memoryBackend } from './memory-backend.ts';

const CONCEPT = { from: 'en', to: 'de', seeds: ['oak', 'elm'] };
const echo = tool({
  name: 'echo',
  summary: 'Repeat a word',
  request: v.strictObject({ word: v.string() }),
  response: v.object({ word: v.string() }),
  run: async (request) => request,
});

let [backend, app, logged] = [];
beforeEach(() => {
  [backend, logged] = [memoryBackend(), []];
  const runTool = (tool, request, signal) => tool.run(request, {}, signal);
  app = createApi([...apiRoutes(backend, runTool), ...toolRoutes([echo], runTool)], {
    onError: (error) => logged.push(error),
  });
});

const post = (path, body, headers = {}) =>
  app.request(path, {
    method: 'POST',
    headers,
    body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });
const start = async (path, body, headers) => (await post(path, body, headers)).json();
const get = async (path) => (await app.request(path)).json();

describe('concepts', () => {
  test('a new one gives 202 and a location, which shows its result when there is one', async () => {
    const response = await post('/concepts', CONCEPT);
    const job = await response.json();
    expect([response.status, response.headers.get('Location')]).toEqual([202, `/concepts/${job.id}`]);
    backend.finish(job.id);
    const done = await get(`/concepts/${job.id}`);
    expect(v.parse(ConceptJobSchema, done)).toEqual(done);
    expect(done.result.terms).toHaveLength(2);
  });

  test.each([
    ['wait=10', 'wait=10'],
    ['respond-async, WAIT = "900"; x=y', 'wait=25'],
    ['wait', 'wait=25'],
  ])('Prefer: %s holds the reply until the job ends', async (Prefer, applied) => {
    backend.finishAfterReads = 2;
    const response = await post('/concepts', CONCEPT, { Prefer });
    expect([response.status, response.headers.get('Preference-Applied')]).toEqual([200, applied]);
  });

  test.each(['wait=0', 'wait=1', 'await=5', 'wait=soon'])(
    'Prefer: %s gives 202 for a job that goes on',
    async (Prefer) => {
      expect((await post('/concepts', CONCEPT, { Prefer })).status).toBe(202);
    },
  );

  test('an Idempotency-Key finds its job however the request is written, and refuses another request', async () => {
    const { id } = await start('/concepts', CONCEPT, { 'Idempotency-Key': 'a' });
    expect(
      await start('/concepts', { seeds: 'oak, elm', to: 'German', from: 'EN' }, { 'Idempotency-Key': '"a"' }),
    ).toMatchObject({ id });
    expect((await post('/concepts', { ...CONCEPT, top: 5 }, { 'Idempotency-Key': 'a' })).status).toBe(422);
    expect((await start('/concepts', CONCEPT)).id).not.toBe(id);
  });

  test('DELETE cancels, and a job with no result has no file', async () => {
    const { id } = await start('/concepts', CONCEPT);
    expect(await (await app.request(`/concepts/${id}`, { method: 'DELETE' })).json()).toMatchObject({
      status: 'cancelled',
    });
    expect(await get(`/concepts/${id}?format=csv`)).toMatchObject({ status: 409, code: 'no-result' });
  });

  test.each(FORMAT_NAMES)('the result comes as %s', async (format) => {
    const { id } = await start('/concepts', CONCEPT);
    backend.finish(id);
    const response = await app.request(`/concepts/${id}?format=${format}`);
    expect(response.headers.get('Content-Type')).toBe(FORMATS[format].mediaType);
    expect(await response.text()).toContain(format === 'xlsx' ? 'PK' : 'elm');
  });
});

describe('batches', () => {
  const batchOf = async (length, outcome) => {
    const { id } = await start('/batches', { concepts: Array(length).fill(CONCEPT) });
    backend.finishBatch(id, outcome);
    return `/batches/${id}`;
  };

  test("shared fields fill in a concept's gaps, and a bad concept is passed on to fail alone", async () => {
    const response = await post('/batches', {
      from: 'en',
      to: 'de',
      concepts: [{ seeds: ['a'], to: 'fr' }, null, ['x']],
    });
    expect([response.status, backend.concepts]).toEqual([202, [{ from: 'en', to: 'fr', seeds: ['a'] }, null, ['x']]]);
  });

  test('a key cannot be reused for another batch', async () => {
    await post('/batches', { concepts: [CONCEPT] }, { 'Idempotency-Key': 'a' });
    expect((await post('/batches', { concepts: [CONCEPT] }, { 'Idempotency-Key': 'a' })).status).toBe(202);
    expect((await post('/batches', { concepts: [{}] }, { 'Idempotency-Key': 'a' })).status).toBe(422);
  });

  test('results come in pages, cut by count and by size', async () => {
    const path = await batchOf(250);
    const page = await get(path);
    expect(v.parse(BatchPageSchema, page)).toEqual(page);
    expect([page.results.length, page.next]).toEqual([100, 100]);
    const last = await get(`${path}?offset=240&limit=20`);
    expect([last.results[0].id, last.results.length, last.next]).toEqual(['240', 10, undefined]);
    expect((await get(`${path}?offset=900`)).results).toEqual([]);
    expect(await get(await batchOf(9, () => resultOf(['x'.repeat(1_500_000)])))).toMatchObject({ next: 2 });
  });

  test('a file holds the whole batch, or is refused', async () => {
    expect((await (await app.request(`${await batchOf(250)}?format=jsonl`)).text()).trim().split('\n')).toHaveLength(
      250,
    );
    const long = await batchOf(1001);
    expect(await get(`${long}?format=jsonl`)).toMatchObject({ status: 400, code: 'limit' });
    expect((await app.request(`${long}?format=jsonl&limit=1000`)).status).toBe(200);
  });
});

describe('errors are problem+json', () => {
  test.each([
    ['broken JSON', () => post('/concepts', '{"from":'), 400, /not JSON/],
    [
      'another encoding',
      () => post('/concepts', Buffer.from(JSON.stringify({ ...CONCEPT, seeds: 'Föhre' }), 'latin1')),
      400,
      /UTF-8/,
    ],
    ['an unknown field', () => post('/concepts', { ...CONCEPT, tpo: 3 }), 400, /"tpo"/],
    ['an unknown language', () => post('/concepts', { ...CONCEPT, to: 'Germn' }), 400, /nearest is de/],
    ['a body past the limit', () => post('/concepts', ' '.repeat(6 * 2 ** 20)), 413, /5 MB/],
    ['an empty batch', () => post('/batches', { concepts: [] }), 400, /no concepts/],
    ['a bad page', () => app.request('/batches/x?limit=0'), 400, /"limit"/],
    ['an unknown format', () => app.request('/concepts/x?format=pdf'), 400, /"pdf"/],
    ['an unknown job', () => app.request(`/concepts/${'0'.repeat(32)}`), 404, /no job/],
    ['an unknown path', () => app.request('/concept'), 404, /openapi/],
    ['a wrong method', () => app.request('/concepts'), 405, /POST/],
    ["a tool's bad request", () => post('/echo', { word: 1 }), 400, /"word"/],
  ])('%s', async (_, send, status, detail) => {
    const response = await send();
    expect([response.status, response.headers.get('Content-Type')]).toEqual([status, 'application/problem+json']);
    expect(await response.json()).toMatchObject({ status, detail: expect.stringMatching(detail) });
    expect(logged).toEqual([]);
  });

  test('an unforeseen error is logged, and its message is not shown', async () => {
    backend.startConcept = () => Promise.reject(new Error('private'));
    const response = await post('/concepts', CONCEPT);
    expect([response.status, logged[0].message]).toEqual([500, 'private']);
    expect(await response.text()).not.toContain('private');
  });

  test('no request gives a server error', async () => {
    const field = fc.constantFrom(
      'id',
      'from',
      'to',
      'seeds',
      'not',
      'top',
      'senses',
      'evidence',
      'concepts',
      '__proto__',
    );
    const body = fc.oneof(
      fc.jsonValue(),
      fc.dictionary(field, fc.jsonValue(), { maxKeys: 2 }).map((bad) => ({ ...CONCEPT, ...bad })),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('/concepts', '/batches'), body, async (path, value) => {
        expect((await post(path, JSON.stringify(value))).status).toBeLessThan(500);
      }),
    );
  });
});

test('a tool is served, and a byte-order mark is no fault', async () => {
  expect(await start('/echo', '\ufeff{"word":"שלום"}')).toEqual({ word: 'שלום' });
});

test('OpenAPI is valid, and describes every route from the schema that checks it', async () => {
  const { Validator } = await import('@seriousme/openapi-schema-validator');
  const document = await get('/openapi.json');
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(Object.keys(document.paths['/concepts/{id}'])).toEqual(['get', 'delete']);
  expect(document.paths['/echo'].post.requestBody.content['application/json'].schema.required).toEqual(['word']);
  expect(document.components.schemas.Concept).toMatchObject({
    required: ['from', 'to', 'seeds'],
    additionalProperties: false,
  });
});
