/** How hard a service may be asked. Clients whose limits have one name share one allowance. */
export interface RateLimit {
  name: string;
  /** At most this many requests start in any `windowMs`. */
  requests: number;
  windowMs: number;
  inFlight: number;
}

/** Keeps to rate limits: in memory for one process, or in a table that the cloud's workers share. */
export interface RateLimiter {
  /** Runs one request as soon as the limit allows. Rejects if `signal` aborts first. */
  run<Value>(limit: RateLimit, request: () => Promise<Value>, signal?: AbortSignal): Promise<Value>;
  /** The service has asked for a rest: no request may start for this long. */
  pause(limit: RateLimit, milliseconds: number): void | Promise<void>;
}

/** How patient to be with a service. */
export interface Patience {
  /** For one attempt, with its whole reply. */
  timeoutMs: number;
  retries: number;
  /** The first wait between attempts. It doubles each time, with jitter. */
  backoffMs: number;
  /** A service that asks for a longer rest has failed. */
  longestRestMs: number;
  /** The largest reply, once decompressed. */
  maxBytes: number;
}

export interface Service extends Partial<Patience> {
  /** Opens every message about it. */
  name: string;
  limit: RateLimit;
  /** By default, the one that this process shares. */
  limiter?: RateLimiter;
  /** Blanked out of messages, should the service echo them. */
  secrets?: (string | undefined)[];
}

/** What every live source and dictionary takes. */
export interface Connection {
  limiter?: RateLimiter;
  patience?: Partial<Patience>;
}
