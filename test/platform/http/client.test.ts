import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createClient } from '../../../lib/platform/http/client.ts';
import { endpointOf } from '../../../lib/platform/http/endpoint.ts';
import { Refusal, restOf } from '../../../lib/platform/http/errors.ts';
import { getJson } from '../../../lib/platform/http/json.ts';
import { memoryLimiter } from '../../../lib/platform/http/limiter.ts';
import { userAgent } from '../../../lib/platform/http/user-agent.ts';
import { cutOff, type Handler, hasty, loopback, silence } from '../../support/loopback.ts';

const limit = { name: 'test', requests: 100, windowMs: 1000, inFlight: 2 };
const status =
  (code: number, headers = {}) =>
  () => ({ status: code, headers, json: {} });

async function setUp(handler: Handler = () => ({ json: 'fine' }), options = {}) {
  const server = await loopback(handler);
  onTestFinished(server.close);
  const { limiter, patience, rests } = hasty();
  const client = createClient({ name: 'service', limit, limiter, ...patience, ...options });
  const get = (signal?: AbortSignal) =>
    client(getJson({ url: new URL(server.url), headers: {}, read: (body) => body }), signal);
  return { server, client, get, rests };
}

describe('the client', () => {
  it('tries again after overload, a server error, a cut-off reply and one that is not JSON', async () => {
    const { server, get } = await setUp();
    server.faults.push(status(429), status(503), cutOff, (_, response) => void response.end('<html>'));
    expect(await get()).toBe('fine');
  });

  it('rests as long as it is asked to, within reason', async () => {
    const { server, get, rests } = await setUp();
    server.faults.push(status(429, { 'retry-after': '7' }));
    await get();
    server.faults.push(status(429, { 'retry-after': '3600' }));
    await expect(get()).rejects.toThrow('service: HTTP 429, and it asks for a wait of 3600 s');
    expect(rests).toEqual([7000]);
    expect(restOf(new Date(Date.now() + 60_000).toUTCString())).toBeGreaterThan(30_000);
  });

  it.each([400, 403, 302])('neither repeats nor follows a %i', async (code) => {
    const { server, get } = await setUp(status(code, { location: '/elsewhere' }));
    await expect(get()).rejects.toThrow(`service: HTTP ${code}`);
    expect(server.requests).toHaveLength(1);
  });

  it.each([silence, (_, response) => void response.write('[')])(
    'gives up on a reply that never ends',
    async (handler) => {
      const { get } = await setUp(handler, { timeoutMs: 50 });
      await expect(get()).rejects.toThrow('service: no reply within 0.05 s');
    },
  );

  it('caps a reply once it is decompressed', async () => {
    const bomb: Handler = (_, response) =>
      void response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(' '.repeat(1e6)));
    const { get } = await setUp(bomb, { maxBytes: 10_000 });
    await expect(get()).rejects.toThrow('over the limit of 10000 bytes');
  });

  it('stops asking a service that is down', async () => {
    const { server, get } = await setUp(status(500));
    const outcomes = await Promise.allSettled(Array.from({ length: 50 }, () => get()));
    expect(new Set(outcomes.map((outcome) => outcome.reason.message))).toEqual(new Set(['service: HTTP 500']));
    expect(server.requests.length).toBeLessThanOrEqual(20);
  });

  it('says why it could not connect', async () => {
    const { server, get } = await setUp();
    server.close();
    await expect(get()).rejects.toThrow(/^service: connect ECONNREFUSED/);
  });

  it('keeps secrets out of messages', async () => {
    const { client } = await setUp(undefined, { secrets: ['hunter2'] });
    await expect(client(() => Promise.reject(new Refusal('bad key\nhunter2', 'fatal')))).rejects.toThrow(
      'service: bad key ***',
    );
  });

  it("rejects with an abort's own reason", async () => {
    const abort = new AbortController();
    const { get } = await setUp(() => void abort.abort(new Error('enough')));
    await expect(get(abort.signal)).rejects.toThrow('enough');
  });
});

describe('the limiter', () => {
  afterEach(() => void vi.useRealTimers());

  it('keeps to the requests in flight and in any window', async () => {
    vi.useFakeTimers();
    const limiter = memoryLimiter();
    const starts: number[] = [];
    let [running, most] = [0, 0];
    const request = async () => {
      starts.push(Date.now());
      most = Math.max(most, ++running);
      await new Promise((resolve) => setTimeout(resolve, 30));
      running--;
    };
    const all = Promise.all(Array.from({ length: 25 }, () => limiter.run({ ...limit, requests: 10 }, request)));
    await vi.runAllTimersAsync();
    await all;
    expect(most).toBe(2);
    for (const [at, start] of starts.slice(10).entries()) expect(start - starts[at]!).toBeGreaterThanOrEqual(1000);
  });

  it('holds every request back during a pause', async () => {
    const limiter = memoryLimiter();
    const from = Date.now();
    limiter.pause(limit, 80);
    expect(await limiter.run(limit, async () => Date.now() - from)).toBeGreaterThanOrEqual(80);
  });
});

it("moves a URL's password into a header", () => {
  const { url, headers } = endpointOf('https://me:p%40ss@{lang}.example.org/api', 'de');
  expect([url.href, headers]).toEqual(['https://de.example.org/api', { authorization: `Basic ${btoa('me:p@ss')}` }]);
});

it("names the package's version to Wikimedia", () => {
  const [major, minor] = JSON.parse(readFileSync('package.json', 'utf8')).version.split('.');
  expect(userAgent()).toBe(`wordkin/${major}.${minor}`);
});
