import { LRUCache } from 'lru-cache';

export interface Recent<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
  clear(): void;
}

/** The most recently used values. They are kept as bytes of JSON, so that the limit is the memory really taken. */
export function keepRecent<Value>(megabytes: number): Recent<Value> {
  const maxSize = megabytes * 2 ** 20;
  // Even the largest value is kept until the next one comes.
  const kept = new LRUCache<string, Buffer>({ maxSize, sizeCalculation: ({ length }) => Math.min(length, maxSize) });
  return {
    get(key) {
      const bytes = kept.get(key);
      return bytes && JSON.parse(bytes.toString());
    },
    set: (key, value) => void kept.set(key, Buffer.from(JSON.stringify(value))),
    delete: (key) => void kept.delete(key),
    clear: () => kept.clear(),
  };
}
