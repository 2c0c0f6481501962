import { readFileSync } from 'node:fs';
import { endianness } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { writeWhole } from '../platform/files.ts';

/** Raise this when any table's layout or hash function changes. */
const CACHE_VERSION = 1;
const CHECKSUM_BYTES = 4;

/** Gives the tables that `make` would, perhaps without calling it. They are typed arrays, in plain objects. */
export type TableCache = <Tables>(name: string, make: () => Tables) => Tables;

export const noCache: TableCache = (_, make) => make();

/**
 * Keeps the tables of one lexicon file on disk, since reading them takes a tenth as long as unpacking them.
 * A file's checksum covers its source too, so one that is stale is made again, like one that is damaged.
 */
export function diskCache(folder: string, part: string, source: Buffer): TableCache {
  const origin = crc32(source, crc32(endianness()));
  return (name, make) => {
    const path = join(folder, `lexicon-${CACHE_VERSION}`, `${part}.${name}`);
    try {
      const file = readFileSync(path);
      const body = file.subarray(CHECKSUM_BYTES);
      if (file.readUInt32LE(0) === crc32(body, origin)) return deserialize(body);
    } catch {
      // It is missing, empty, or from a Node that writes what this one cannot read.
    }
    const tables = make();
    const body = serialize(tables);
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(body, origin));
    try {
      writeWhole(path, Buffer.concat([checksum, body]), { durable: false });
    } catch {
      // A full or read-only disk costs only time.
    }
    return tables;
  };
}
