import type { ConceptInput, Evidence, MethodName } from '../../lib/concept/schema.ts';
import type { TypedSubject } from '../api.ts';

/** What the form holds, and the address with it. The server checks the values. */
export interface Query extends TypedSubject {
  not?: string;
  method?: string;
  /** Kinds, joined by commas. All of them when absent. */
  evidence?: string;
  inCorpus?: string;
}

const FIELDS = ['from', 'to', 'seeds', 'id', 'not', 'method', 'evidence', 'inCorpus'] as const;

export function readQuery(search: string): Query | undefined {
  const given = new URLSearchParams(search);
  const fields = Object.fromEntries(FIELDS.flatMap((name) => (given.get(name) ? [[name, given.get(name)]] : [])));
  return fields.seeds ? { from: 'en', to: 'en', seeds: '', ...fields } : undefined;
}

/** Where the reviewer has moved the cut-off to. */
export function readCut(search: string): number | undefined {
  const cut = new URLSearchParams(search).get('cut') ?? '';
  return /^\d{1,4}$/.test(cut) ? Number(cut) : undefined;
}

export function addressOf(query: Query, cut?: number): string {
  const fields = new URLSearchParams(FIELDS.flatMap((name) => (query[name] ? [[name, query[name]]] : [])));
  if (cut !== undefined) fields.set('cut', String(cut));
  return `?${fields.toString().replaceAll('%2C', ',')}`;
}

export function conceptOf({ id, from, to, seeds, not, method, evidence, inCorpus }: Query): ConceptInput {
  return {
    id,
    from,
    to,
    seeds,
    not: not ? [not] : undefined,
    method: method as MethodName | undefined,
    evidence: evidence?.split(',') as Evidence[] | undefined,
    inCorpus: inCorpus === 'true' || undefined,
  };
}
