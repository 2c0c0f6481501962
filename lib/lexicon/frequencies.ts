import { crc32 } from 'node:zlib';
import type { Archive, Sections } from './archive.ts';
import { startsOf } from './tables.ts';

/** Zipf frequencies are stored as whole tenths. */
export const ZIPF_STEPS = 10;

/** With 16-bit fingerprints, this takes about one unlisted word in 5,000 for a listed one. */
const WORDS_PER_BUCKET = 12;

function placeOf(key: string, buckets: number): { bucket: number; fingerprint: number } {
  // Two CRCs of one text are related, so the fingerprint is from another hash: FNV-1a.
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return { bucket: crc32(key) % buckets, fingerprint: (hash ^ (hash >>> 16)) & 0xffff };
}

/** A frequency list without its words, which would be twice the size. Each is known by its bucket and fingerprint. */
export function packFrequencies(list: [key: string, zipf: number][]): Sections {
  const lengths = new Uint8Array(Math.ceil(list.length / WORDS_PER_BUCKET) + 1);
  const words = list
    .map(([key, zipf]) => ({ zipf, ...placeOf(key, lengths.length) }))
    .sort((a, b) => a.bucket - b.bucket || b.zipf - a.zipf);
  for (const { bucket } of words) lengths[bucket]!++;
  return {
    lengths,
    low: Uint8Array.from(words, ({ fingerprint }) => fingerprint),
    high: Uint8Array.from(words, ({ fingerprint }) => fingerprint >> 8),
    zipfs: Uint8Array.from(words, ({ zipf }) => Math.round(zipf * ZIPF_STEPS)),
  };
}

export function readFrequencies(archive: Archive): (key: string) => number {
  const starts = startsOf(archive.bytes('lengths'));
  const [low, high, zipfs] = [archive.bytes('low'), archive.bytes('high'), archive.bytes('zipfs')];
  return (key) => {
    const { bucket, fingerprint } = placeOf(key, starts.length - 1);
    for (let i = starts[bucket]!; i < starts[bucket + 1]!; i++) {
      if ((low[i]! | (high[i]! << 8)) === fingerprint) return zipfs[i]! / ZIPF_STEPS;
    }
    return 0;
  };
}
