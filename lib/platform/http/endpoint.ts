import { createHash } from 'node:crypto';
import querystring from 'node:querystring';

export interface Endpoint {
  /** Without the user name and password. */
  url: URL;
  /** Basic authentication, if there are credentials. */
  headers: Record<string, string>;
  /** What no message may show. */
  secrets: string[];
}

/** Fills in `{lang}`. `credentials` are `user:password`, and by default those in the URL. */
export function endpointOf(template: string, language: string, credentials?: string): Endpoint {
  const url = new URL(template.replaceAll('{lang}', language));
  const login = credentials || (url.username && querystring.unescape(`${url.username}:${url.password}`));
  url.username = '';
  url.password = '';
  if (!login) return { url, headers: {}, secrets: [] };
  const token = Buffer.from(login).toString('base64');
  return { url, headers: { authorization: `Basic ${token}` }, secrets: [token, login.slice(login.indexOf(':') + 1)] };
}

/** Tells endpoints and their states apart in a cache key, without showing them. */
export function fingerprint(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
