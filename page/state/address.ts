import type { ConceptInput, Evidence, MethodName } from '../../lib/concept/schema.ts';
import type { TypedSubject } from '../api.ts';

/** What the form holds, and the address with it. The server checks the values. */
export interface Query extends TypedSubject {
  not?: string;
  method?: string;
  /** Kinds, joined by commas. All of them when absent. */
  evidence?: string;
  inCorpus?: string;
  /** `off` leaves out the server's language model. */
  llm?: string;
  /** A list as it was pasted. It stands in the fragment, which is not sent, and so can be long. */
  among?: string;
}

const FIELDS = ['from', 'to', 'seeds', 'id', 'not', 'method', 'evidence', 'inCorpus', 'llm'] as const;

export function readQuery({ search, hash }: Location): Query | undefined {
  const given = new URLSearchParams(search);
  const fields = Object.fromEntries(FIELDS.flatMap((name) => (given.get(name) ? [[name, given.get(name)]] : [])));
  const among = new URLSearchParams(hash.slice(1)).get('among') ?? undefined;
  return fields.seeds ? { from: 'en', to: 'en', seeds: '', ...fields, among } : undefined;
}

/** Where the reviewer has moved the cut-off to. */
export function readCut(search: string): number | undefined {
  const cut = new URLSearchParams(search).get('cut') ?? '';
  return /^\d{1,4}$/.test(cut) ? Number(cut) : undefined;
}

export function addressOf(query: Query, cut?: number): string {
  const fields = new URLSearchParams(FIELDS.flatMap((name) => (query[name] ? [[name, query[name]]] : [])));
  if (cut !== undefined) fields.set('cut', String(cut));
  const fragment = query.among ? `#${new URLSearchParams({ among: query.among })}` : '';
  return `?${fields.toString().replaceAll('%2C', ',')}${fragment}`;
}

export function conceptOf({ id, from, to, seeds, not, method, evidence, inCorpus, llm }: Query): ConceptInput {
  return {
    id,
    from,
    to,
    seeds,
    not: not ? [not] : undefined,
    llm: llm === 'off' ? false : undefined,
    method: method as MethodName | undefined,
    evidence: evidence?.split(',') as Evidence[] | undefined,
    inCorpus: inCorpus === 'true' || undefined,
  };
}
