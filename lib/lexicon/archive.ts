import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { InputError } from '../common/errors.ts';
import { noCache, type TableCache } from './cache.ts';

/**
 * One file of the lexicon: the magic number, the format version and the header's length, then a JSON header, then
 * named sections. Each is gzipped alone, so that it is inflated only if it is used, and carries its own checksum.
 */
const MAGIC = 'WKLX';
export const FORMAT_VERSION = 2;
const PREAMBLE = 12;

interface Header<Meta> {
  meta: Meta;
  /** Where each section starts and ends, after the header, and its inflated length. */
  sections: Record<string, [number, number, number]>;
}

export type Sections = Record<string, Uint8Array>;

/** A file's bytes, which may be read only as they are asked for. */
export interface Bytes {
  readonly length: number;
  subarray(start: number, end: number): Buffer;
}

export function packArchive(meta: unknown, sections: Sections): Buffer {
  const header: Header<unknown> = { meta, sections: {} };
  let end = 0;
  const bodies = Object.entries(sections).map(([name, bytes]) => {
    const body = gzip(bytes);
    header.sections[name] = [end, end + body.length, bytes.length];
    end += body.length;
    return body;
  });
  const head = gzip(Buffer.from(JSON.stringify(header)));
  const preamble = Buffer.alloc(PREAMBLE, MAGIC);
  preamble.writeUInt32LE(FORMAT_VERSION, 4);
  preamble.writeUInt32LE(head.length, 8);
  return Buffer.concat([preamble, head, ...bodies]);
}

function gzip(bytes: Uint8Array): Buffer {
  // Columns of small numbers have no real repeats, and are smaller if none are sought.
  const smallest = [constants.Z_DEFAULT_STRATEGY, constants.Z_FILTERED, constants.Z_HUFFMAN_ONLY]
    .map((strategy) => gzipSync(bytes, { level: 7, strategy }))
    .reduce((best, other) => (other.length < best.length ? other : best));
  // What hardly shrinks, as vectors do, is ten times quicker to read if it is only stored.
  const packed = smallest.length < 0.9 * bytes.length ? smallest : gzipSync(bytes, { level: 0 });
  // This byte names the operating system, and a build must be the same on all of them.
  packed[9] = 255;
  return packed;
}

/** Numbers under 2²⁴, as all the low bytes, then the middle, then the high, which compresses far better. */
export function packNumbers(numbers: number[]): Uint8Array {
  const planes = new Uint8Array(numbers.length * 3);
  for (const [index, number] of numbers.entries()) {
    for (const plane of [0, 1, 2]) planes[plane * numbers.length + index] = number >> (8 * plane);
  }
  return planes;
}

export class Archive<Meta = unknown> {
  readonly meta: Meta;
  /** For tables that are made from this file alone. */
  readonly cached: TableCache;
  readonly #name: string;
  readonly #file: Bytes;
  readonly #bodyStart: number;
  readonly #sections: Header<Meta>['sections'];

  /** `name` is for error messages. */
  constructor(file: Bytes, name: string, cached = noCache) {
    this.cached = cached;
    this.#name = name;
    const preamble = file.subarray(0, PREAMBLE);
    if (file.length < PREAMBLE || preamble.toString('latin1', 0, 4) !== MAGIC) throw this.#damaged();
    const version = preamble.readUInt32LE(4);
    if (version > FORMAT_VERSION) {
      throw new InputError(
        'newer-lexicon',
        `The lexicon file ${name} has format ${version}, and this wordkin reads format ${FORMAT_VERSION}. Upgrade wordkin.`,
      );
    }
    const headEnd = PREAMBLE + preamble.readUInt32LE(8);
    const header = this.#parseHeader(file.subarray(PREAMBLE, headEnd));
    this.meta = header.meta;
    this.#sections = header.sections;
    this.#file = file;
    this.#bodyStart = headEnd;
    if (Object.values(header.sections).at(-1)?.[1] !== file.length - headEnd) throw this.#damaged();
  }

  bytes(section: string): Buffer {
    const place = this.#sections[section];
    if (!place) throw this.#damaged();
    return this.#inflate(this.#file.subarray(this.#bodyStart + place[0], this.#bodyStart + place[1]), place[2]);
  }

  /** A section written by `packNumbers`. */
  numbers(section: string): Uint32Array {
    const planes = this.bytes(section);
    const count = planes.length / 3;
    const numbers = new Uint32Array(count);
    for (let i = 0; i < count; i++)
      numbers[i] = planes[i]! | (planes[count + i]! << 8) | (planes[2 * count + i]! << 16);
    return numbers;
  }

  #parseHeader(packed: Buffer): Header<Meta> {
    const text = this.#inflate(packed).toString();
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw this.#damaged(cause);
    }
  }

  #inflate(packed: Buffer, length = 16384): Buffer {
    if (packed.length === 0) throw this.#damaged();
    try {
      // One chunk of the right size spares a copy.
      return gunzipSync(packed, { chunkSize: length + 64 });
    } catch (cause) {
      throw this.#damaged(cause);
    }
  }

  #damaged(cause?: unknown): InputError {
    return new InputError('damaged-lexicon', `The lexicon file ${this.#name} is damaged. Install wordkin again.`, {
      cause,
    });
  }
}
