import type { Credit } from '../../common/credit.ts';
import { InputError } from '../../common/errors.ts';
import { createClient } from './client.ts';
import { endpointOf, fingerprint } from './endpoint.ts';
import { Refusal, restOf } from './errors.ts';
import { getJson } from './json.ts';
import type { Connection, RateLimit } from './types.ts';
import { userAgent } from './user-agent.ts';

/** One allowance spans all wikis. The window has a second to spare, since the server counts by arrival. */
export const WIKIMEDIA_LIMIT: RateLimit = { name: 'wikimedia', requests: 200, windowMs: 61_000, inFlight: 3 };

export const WIKIPEDIA_URL = 'https://{lang}.wikipedia.org/w/api.php';
export const WIKIPEDIA_CREDIT: Credit = {
  name: 'Wikipedia',
  licence: 'CC BY-SA 4.0',
  url: 'https://www.wikipedia.org',
};

const LEAST_LAG_REST_MS = 5000;
const PASSING_ERRORS = /^(cirrussearch-(too-busy|backend)-error|ratelimited|internal_api_error)/;

export interface WikiOptions extends Connection {
  url?: string;
  contact?: string;
}

export interface WikiReply<Query> {
  query?: Query;
  continue?: Record<string, string | number>;
  warnings?: Record<string, unknown>;
  error?: { code?: string; info?: string };
}

/** A MediaWiki action API. */
export interface Wiki {
  name: string;
  /** Differs between endpoints. */
  version: string;
  /** The replies to an `action=query`, continued up to `most` times. One that stops short has a `continue`. */
  query<Query>(
    language: string,
    parameters: Record<string, string | number>,
    most: number,
    signal?: AbortSignal,
  ): AsyncGenerator<WikiReply<Query> & { query: Query }>;
}

export function openWiki(name: string, template: string, { contact, limiter, patience }: WikiOptions): Wiki {
  const sample = endpointOf(template, 'en');
  if (!contact && /\.(wikipedia|wiktionary)\.org$/.test(sample.url.hostname)) {
    throw new InputError(
      'no-contact',
      `To use ${name}, set WORDKIN_CONTACT to your email address or site: Wikimedia allows only 10 requests a minute without one.`,
    );
  }
  const client = createClient({ name, limit: WIKIMEDIA_LIMIT, limiter, secrets: sample.secrets, ...patience });
  return {
    name,
    version: fingerprint(sample.url),
    async *query<Query>(
      language: string,
      parameters: Record<string, string | number>,
      most: number,
      signal?: AbortSignal,
    ) {
      let next: WikiReply<Query>['continue'] = {};
      for (let page = 0; next && page < most; page++) {
        const { url, headers } = endpointOf(template, language);
        const all = { action: 'query', format: 'json', formatversion: 2, maxlag: 5, ...parameters, ...next };
        for (const [key, value] of Object.entries(all)) url.searchParams.set(key, String(value));
        const request = { url, headers: { ...headers, 'user-agent': userAgent(contact) }, read: checked<Query> };
        const reply: WikiReply<Query> & { query: Query } = await client(getJson(request), signal);
        yield reply;
        next = reply.continue;
      }
    },
  };
}

/** The API reports its errors with HTTP 200. */
function checked<Query>(body: unknown, headers: Headers): WikiReply<Query> & { query: Query } {
  const reply = (body ?? {}) as WikiReply<Query>;
  if (reply.error) {
    const { code = 'error', info } = reply.error;
    const message = info ? `${code} (${info})` : code;
    const rest = restOf(headers.get('retry-after'));
    if (code === 'maxlag') throw new Refusal(message, 'again', Math.max(rest ?? 0, LEAST_LAG_REST_MS));
    throw new Refusal(message, PASSING_ERRORS.test(code) ? 'again' : 'request', rest);
  }
  if (!reply.query) throw new Refusal('the reply is not from a MediaWiki API', 'request');
  return { ...reply, query: reply.query };
}
