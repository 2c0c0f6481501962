import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { createGunzip } from 'node:zlib';
import { InputError, quote } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import type { TableInput } from './types.ts';

export function nameOf(input: TableInput): string {
  return input === '-' ? 'standard input' : quote(typeof input === 'string' ? input : input.name);
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}

/** "no such file or directory", without the code and path that Node puts around it. */
export function systemReason(error: unknown): string {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  return (syscall && getSystemErrorMap().get(errno!)?.[1]) || message;
}

/** The input's bytes, decompressed, up to the limit. */
export async function* bytesOf(input: TableInput, limit: number = LIMITS.tableBytes): AsyncGenerator<Uint8Array> {
  let size = 0;
  try {
    const { head, all } = await peek(open(input), (chunks) => Buffer.concat(chunks).length >= 2);
    const gzipped = Buffer.concat(head, 2).equals(Buffer.of(0x1f, 0x8b));
    for await (const chunk of gzipped ? pipeline(Readable.from(all), createGunzip(), () => {}) : all) {
      size += chunk.length;
      if (size > limit) {
        throw new InputError('limit', `${nameOf(input)} is over the limit of ${megabytes(limit)}.`);
      }
      yield chunk;
    }
  } catch (error) {
    if (String((error as NodeJS.ErrnoException).code).startsWith('Z_')) {
      throw new InputError('bad-file', `${nameOf(input)} is a damaged gzip file: ${systemReason(error)}.`);
    }
    // A caller's own stream may fail for reasons that are no fault of the file.
    if (typeof input !== 'string' || error instanceof InputError) throw error;
    throw new InputError('bad-file', `Cannot read ${nameOf(input)}: ${systemReason(error)}.`);
  }
}

async function* open(input: TableInput): AsyncGenerator<Uint8Array> {
  if (typeof input === 'string') yield* input === '-' ? process.stdin : createReadStream(input);
  else if (!(input.bytes instanceof Uint8Array)) yield* input.bytes;
  else for (let at = 0; at < input.bytes.length; at += 2 ** 16) yield input.bytes.subarray(at, at + 2 ** 16);
}

/** Reads ahead until `enough`, or the end. `all` then gives every item from the start. */
export async function peek<Item>(
  source: AsyncIterable<Item>,
  enough: (head: Item[]) => boolean,
): Promise<{ head: Item[]; all: AsyncGenerator<Item> }> {
  const items = source[Symbol.asyncIterator]();
  const head: Item[] = [];
  while (!enough(head)) {
    const next = await items.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* replay(): AsyncGenerator<Item> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => items };
    } finally {
      await items.return?.();
    }
  }
  return { head, all: replay() };
}
