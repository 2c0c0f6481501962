import type { Attempt } from './client.ts';
import { Refusal, refusalOf } from './errors.ts';

export interface JsonRequest<Value> {
  url: URL;
  headers: Record<string, string>;
  /** Turns a successful reply into its value, or throws a `Refusal`. */
  read(body: unknown, headers: Headers): Value;
  /** What an error status means, where the service's own body or headers say more than the status. */
  refuse?(status: number, body: unknown, headers: Headers): Refusal | undefined;
}

/** A GET for JSON. Redirects are not followed, since a key and the user's words go to one address alone. */
export function getJson<Value>({ url, headers, read, refuse }: JsonRequest<Value>): Attempt<Value> {
  return async ({ signal, maxBytes }) => {
    const response = await fetch(url, {
      headers: { accept: 'application/json', ...headers },
      redirect: 'manual',
      signal,
    });
    const body = await readJson(response.body ?? [], maxBytes);
    const { ok, status } = response;
    if (!ok) throw refuse?.(status, body, response.headers) ?? refusalOf(status, response.headers.get('retry-after'));
    if (body === undefined) throw new Refusal('the reply is not JSON, or was cut off', 'again');
    return read(body, response.headers);
  };
}

/** Undefined when the reply is not JSON, as an error page may not be. */
export async function readJson(body: AsyncIterable<Uint8Array> | [], maxBytes: number): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new Refusal(`the reply is over the limit of ${maxBytes} bytes`, 'request');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}
