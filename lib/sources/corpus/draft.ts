import { createHash, randomBytes } from 'node:crypto';
import { closeSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import { PRIVATE_FILE } from '../../platform/files.ts';
import type { Entry, Segment } from './catalog.ts';
import { partPath, type Store } from './store.ts';
import { blocksOf, writeAt } from './text-file.ts';

export type Extent = Pick<Entry, 'hash' | 'start' | 'bytes' | 'documents'>;

/** The text of a new segment, while it is being written. */
export class Draft {
  readonly id = randomBytes(8).toString('hex');
  readonly entries: Entry[] = [];
  bytes = 0;
  readonly #store: Store;
  readonly #file: number;
  #buffer = Buffer.alloc(0);

  constructor(store: Store) {
    this.#store = store;
    writeFileSync(partPath(store, this.id, 'pending'), '', { mode: PRIVATE_FILE });
    this.#file = openSync(partPath(store, this.id, 'text'), 'wx', PRIVATE_FILE);
  }

  /** Writes lines after the last entry. Unless they are then kept, the next ones overwrite them. */
  async write(batches: AsyncIterable<string[]> | Iterable<string[]>, signal?: AbortSignal): Promise<Extent> {
    const digest = createHash('sha256');
    let bytes = 0;
    let documents = 0;
    for await (const batch of batches) {
      signal?.throwIfAborted();
      if (batch.length === 0) continue;
      const block = this.#encode(batch);
      digest.update(block);
      writeAt(this.#file, block, this.bytes + bytes);
      bytes += block.length;
      documents += batch.length;
    }
    return { hash: digest.digest('hex'), start: this.bytes, bytes, documents };
  }

  keep(entry: Entry): Entry {
    this.entries.push(entry);
    this.bytes += entry.bytes;
    return entry;
  }

  /** Takes over an entry of another segment. */
  copy(id: string, entry: Entry): void {
    const source = openSync(partPath(this.#store, id, 'text'), 'r');
    try {
      for (const [block, offset] of blocksOf(source, entry.start, entry.start + entry.bytes)) {
        writeAt(this.#file, block, this.bytes + offset - entry.start);
      }
    } finally {
      closeSync(source);
    }
    this.keep({ ...entry, start: this.bytes });
  }

  /** Drops whatever was written and not kept. */
  finish(): Segment {
    ftruncateSync(this.#file, this.bytes);
    return { id: this.id, sizes: { text: this.bytes }, entries: this.entries };
  }

  close(): void {
    closeSync(this.#file);
  }

  /** Into a buffer that is used again, which is four times as fast as `Buffer.from`. */
  #encode(lines: string[]): Buffer {
    const text = `${lines.join('\n')}\n`;
    if (this.#buffer.length < 3 * text.length) this.#buffer = Buffer.allocUnsafe(4 * text.length);
    return this.#buffer.subarray(0, this.#buffer.write(text));
  }
}
