/** 32 bits of FNV-1a. `basis` may be the hash of what came before. Stored lists hold these, so it must not change. */
export function hashOf(text: string, start = 0, end = text.length, basis = 0x811c9dc5 | 0): number {
  let value = basis;
  for (let at = start; at < end; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value;
}

/** 32 more bits, that owe nothing to `hashOf`. These are stored too. */
export function secondHashOf(text: string, start: number, end: number): number {
  let hash = 0x2545f491;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash + text.charCodeAt(at), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** A stable number for a string, so that random choices depend on the input alone. */
export function hash(text: string): number {
  return hashOf(text) >>> 0;
}
