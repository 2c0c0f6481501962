import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { writeWhole } from '../../platform/files.ts';
import type { LanguageCode } from '../../text/language.ts';
import type { ContextVectors } from './context-vectors.ts';

/** Part of the path, so that a file of another version is never opened, and never overwritten. */
const FORMAT_VERSION = 1;
const CHECKSUM_BYTES = 4;

/** Where a language's vectors are cached, under a home. */
export function vectorPath(home: string, language: LanguageCode): string {
  return join(home, 'cache', `vectors-${FORMAT_VERSION}`, `${language}.bin`);
}

/** Undefined when the file is missing or damaged, or was built from something other than what `source` names. */
export function readVectors(path: string, source: string): ContextVectors | undefined {
  try {
    const file = readFileSync(path);
    const body = file.subarray(CHECKSUM_BYTES);
    if (file.readUInt32LE() !== crc32(body)) return undefined;
    const stored: { source: string; vectors: ContextVectors } = deserialize(body);
    if (stored.source !== source) return undefined;
    // Arrays that lie unaligned in the file were copied out, and the rest must not then keep all of it in memory.
    const { vectors } = stored;
    if (vectors.groups.buffer === file.buffer) return vectors;
    const { counts, nouns, groupNames, starts, weights } = vectors;
    return {
      ...vectors,
      counts: counts.slice(),
      nouns: nouns.slice(),
      groupNames: groupNames.slice(),
      starts: starts.slice(),
      weights: weights.slice(),
    };
  } catch {
    return undefined;
  }
}

/** False when the file cannot be written, as on a full or read-only disk. It is then as it was. */
export function writeVectors(path: string, source: string, vectors: ContextVectors): boolean {
  const body = serialize({ source, vectors });
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(body));
  try {
    writeWhole(path, Buffer.concat([checksum, body]), { durable: false });
    return true;
  } catch {
    return false;
  }
}
