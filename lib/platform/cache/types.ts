/** A store of JSON values that expire: on disk for the command, in DynamoDB in the cloud. */
export interface Cache {
  /** The values in the order of `keys`, with undefined for one that is missing or expired. */
  get(keys: string[], signal?: AbortSignal): Promise<unknown[]>;
  set(entries: [key: string, value: unknown][], signal?: AbortSignal): Promise<void>;
}
