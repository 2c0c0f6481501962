import { afterEach, beforeEach, expect, test } from 'vitest';
import { createApi } from '../../../lib/app/api/app.ts';
import { apiRoutes } from '../../../lib/app/api/routes.ts';
import { createClient, InputError } from '../../../lib/app/client/index.ts';
import { cutOff, loopback } from '../../support/loopback.ts';
import { memoryBackend } from './memory-backend.ts';

// Signing is tested against the deployment, in test/aws.

const CONCEPT = { from: 'en', to: 'de', seeds: ['oak', 'elm'] };
let [backend, server, client, respond] = [];

beforeEach(async () => {
  backend = memoryBackend();
  const app = createApi(apiRoutes(backend, () => {}));
  respond = async ({ url, headers, body }) => {
    const reply = await app.request(url.href.replace('/base', ''), { headers, ...(body && { method: 'POST', body }) });
    return { status: reply.status, json: await reply.json() };
  };
  server = await loopback(respond);
  client = createClient({ url: `${server.url}/base/`, token: 'secret' });
});
afterEach(() => server.close());

test('expand polls until the result comes, and reports progress', async () => {
  const seen = [];
  const onProgress = (job) => seen.push(job.stage) && backend.finish(job.id);
  expect((await client.expand(CONCEPT, { onProgress })).terms).toHaveLength(2);
  expect(seen).toEqual(['translate']);
  expect(server.requests[0]).toMatchObject({
    url: { pathname: '/base/concepts' },
    headers: { authorization: 'Bearer secret' },
  });
});

test('a throttled request and a lost reply are sent again, and make one job', async () => {
  server.faults.push(
    () => ({ status: 429, json: { message: 'Too Many Requests' } }),
    async (request, response) => (await respond(request)) && cutOff(request, response),
  );
  await client.startConcept(CONCEPT);
  expect([server.requests.length, backend.jobs.size]).toEqual([3, 1]);
});

test('a bad request is an InputError, and is not sent again', async () => {
  await expect(client.expand({ ...CONCEPT, seeds: [] })).rejects.toSatisfy(
    (error) => error instanceof InputError && error.code === 'no-seeds',
  );
  expect(server.requests).toHaveLength(1);
});

test('a failed job rejects with its error', async () => {
  const error = { code: 'source-failed', message: 'brave: HTTP 401' };
  const onProgress = ({ id }) => backend.finish(id, { status: 'failed', error });
  await expect(client.expand(CONCEPT, { onProgress })).rejects.toMatchObject(error);
});

test('a signal stops the wait', async () => {
  await expect(client.expand(CONCEPT, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

test('a redirect is not followed, so credentials go nowhere else', async () => {
  server.faults.push(() => ({ status: 307, headers: { location: `${server.url}/elsewhere` }, json: {} }));
  await expect(client.languages()).rejects.toMatchObject({ status: 307 });
  expect(server.requests).toHaveLength(1);
});

test('with a region, it signs with the keys in the environment', async () => {
  await createClient({ url: server.url, region: 'eu-west-1' }).languages();
  expect(server.requests[0].headers.authorization).toMatch(/Credential=dummy\/\d+\/eu-west-1\/execute-api\//);
});

test('an address that cannot work is refused at once', () => {
  expect(() => createClient({ url: 'localhost:3000' })).toThrow(InputError);
  expect(() => createClient({ url: server.url, credentials: { accessKeyId: 'a', secretAccessKey: 'b' } })).toThrow(
    /region/,
  );
});
