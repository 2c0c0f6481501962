import { Refusal, SourceError } from '../../../platform/http/errors.ts';
import { type Cluster, describeError, type EngineError } from './connection.ts';

export interface Hit {
  _id?: string;
  _source?: Record<string, unknown>;
  fields?: Record<string, string[]>;
  highlight?: Record<string, string[]>;
}

export interface Found {
  total: number;
  hits: Hit[];
  aggregations: Record<string, { doc_count?: number; value?: number }>;
  /** Why the hits are incomplete. */
  partial?: string;
}

interface Item {
  status?: number;
  error?: EngineError;
  timed_out?: boolean;
  _shards?: { failed?: number; failures?: { reason?: EngineError }[] };
  hits?: { total?: { value: number }; hits: Hit[] };
  aggregations?: Found['aggregations'];
}

/** One `_msearch`. Each search succeeds or fails alone, and those that an overloaded node refused are sent again. */
export async function multiSearch(
  cluster: Cluster,
  searches: object[],
  signal?: AbortSignal,
): Promise<(Found | SourceError)[]> {
  const outcomes = new Map<object, Found | SourceError>();
  const pending = (): object[] => searches.filter((search) => !outcomes.has(search));
  const lines = (search: object): object[] => [{}, { track_total_hits: true, ...search }];
  try {
    await cluster.request(
      (api, options) => api.msearch({ index: cluster.index, body: pending().flatMap(lines) }, options),
      ({ responses }: { responses?: Item[] }) => {
        const asked = pending();
        if (responses?.length !== asked.length) throw new Refusal('the reply is not from _msearch', 'request');
        const busy = responses.find(isBusy);
        for (const [at, item] of responses.entries()) if (!isBusy(item)) outcomes.set(asked[at]!, outcomeOf(item));
        if (busy) throw new Refusal(describeError(busy.error ?? {}), 'again');
      },
      signal,
    );
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    for (const search of pending()) outcomes.set(search, error);
  }
  return searches.map((search) => outcomes.get(search)!);
}

function isBusy({ status }: Item): boolean {
  return status === 429 || status === 503;
}

function outcomeOf({ status, error, hits, aggregations = {}, timed_out, _shards }: Item): Found | SourceError {
  if (error || !hits?.total) {
    return new SourceError(`opensearch: ${describeError(error ?? {})}`, status === 403 || status === 404);
  }
  const partial = _shards?.failed
    ? `a shard failed (${describeError(_shards.failures?.[0]?.reason ?? {})})`
    : timed_out && 'the search timed out';
  return {
    total: hits.total.value,
    hits: hits.hits,
    aggregations,
    ...(partial && { partial: `opensearch: ${partial}` }),
  };
}
