import { createHash, randomBytes } from 'node:crypto';
import { closeSync, ftruncateSync, openSync } from 'node:fs';
import { PRIVATE_FILE } from '../../platform/files.ts';
import { type Entry, partPath, type Shelf } from './catalog.ts';
import { blocksOf, INNER_BREAK, writeAt } from './text-file.ts';

export type Extent = Pick<Entry, 'hash' | 'start' | 'bytes' | 'documents'>;

/** The text of a new segment, while it is being written. */
export class Draft {
  readonly id = randomBytes(8).toString('hex');
  readonly entries: Entry[] = [];
  bytes = 0;
  readonly #shelf: Shelf;
  readonly #file: number;
  #buffer = Buffer.alloc(0);

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
    this.#file = openSync(partPath(shelf, this.id, 'text'), 'wx', PRIVATE_FILE);
  }

  /** Writes documents after the last entry. Unless they are then kept, the next ones overwrite them. */
  async write(batches: AsyncIterable<string[]>, signal?: AbortSignal): Promise<Extent> {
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

  keep(entry: Entry): void {
    this.entries.push(entry);
    this.bytes += entry.bytes;
  }

  /** Takes over an entry of another segment. */
  copy(id: string, entry: Entry): void {
    const source = openSync(partPath(this.#shelf, id, 'text'), 'r');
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
  trim(): void {
    ftruncateSync(this.#file, this.bytes);
  }

  close(): void {
    closeSync(this.#file);
  }

  /** Into a buffer that is used again, which is four times as fast as `Buffer.from`. */
  #encode(batch: string[]): Buffer {
    const lines = batch.map((document) =>
      document.includes('\n') ? document.replaceAll('\n', INNER_BREAK) : document,
    );
    const text = `${lines.join('\n')}\n`;
    if (this.#buffer.length < 3 * text.length) this.#buffer = Buffer.allocUnsafe(4 * text.length);
    return this.#buffer.subarray(0, this.#buffer.write(text));
  }
}
