import type { ConceptJob } from '../lib/app/api/backend.ts';
import type { ErrorReport } from '../lib/common/errors.ts';
import type { Result } from '../lib/concept/result.ts';
import type { ConceptInput } from '../lib/concept/schema.ts';
import type { SavedCorrections } from '../lib/sources/corrections/corrections.ts';
import type { CorrectionChange } from '../lib/sources/corrections/schema.ts';

export interface Language {
  code: string;
  name: string;
}

export interface Format {
  name: string;
  title: string;
  extension: string;
}

/** A concept as its user typed it. */
export interface TypedSubject {
  id?: string;
  from: string;
  to: string;
  seeds: string;
}

const TOKEN = 'wordkin-token';

export function rememberToken(token: string): void {
  sessionStorage.setItem(TOKEN, token);
}

export function reportOf(error: unknown): ErrorReport {
  const { code = 'internal', message = String(error) } = error as Partial<ErrorReport>;
  return { code, message };
}

export function failure({ code, message }: ErrorReport): Error {
  return Object.assign(new Error(message), { code });
}

/** Paths are relative, so that the page works under a proxy's prefix. */
async function call(method: string, path: string, body?: unknown): Promise<Response> {
  const token = sessionStorage.getItem(TOKEN);
  const response = await fetch(path, {
    method,
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
  }).catch(() => {
    throw failure({ code: 'unreachable', message: 'The server does not answer. Is "wordkin serve" still running?' });
  });
  if (response.ok) return response;
  const { code, detail } = await response.json().catch(() => ({ detail: `The server said ${response.status}.` }));
  throw failure({ code, message: detail });
}

async function json<Value>(method: string, path: string, body?: unknown): Promise<Value> {
  return (await call(method, path, body)).json();
}

function corrections({ id, from, to, seeds }: TypedSubject): string {
  return `corrections?${new URLSearchParams({ ...(id && { id }), from, to, seeds })}`;
}

export const api = {
  languages: async () => (await json<{ languages: Language[] }>('GET', 'languages')).languages,
  formats: async () => (await json<{ formats: Format[] }>('GET', 'exports')).formats,
  export: async (result: Result, format: string) => (await call('POST', `exports?format=${format}`, result)).blob(),
  start: (concept: ConceptInput) => json<ConceptJob>('POST', 'concepts', concept),
  job: (id: string) => json<ConceptJob>('GET', `concepts/${id}`),
  cancel: (id: string) => json<ConceptJob>('DELETE', `concepts/${id}`),
  allCorrections: () => json<{ corrections: SavedCorrections[]; unreadable?: string[] }>('GET', 'corrections'),
  corrections: async (subject: TypedSubject) =>
    (await json<{ corrections: SavedCorrections[] }>('GET', corrections(subject))).corrections,
  correct: (change: CorrectionChange) => json<SavedCorrections>('POST', 'corrections', change),
};
