import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Numbered values, on disk: a large batch's results would not fit in memory. */
export interface Spool<Value> {
  readonly bytes: number;
  put(index: number, value: Value): void;
  get(index: number): Value;
  close(): void;
}

export function openSpool<Value>(length: number): Spool<Value> {
  const path = join(tmpdir(), `wordkin-${randomUUID()}`);
  const file = openSync(path, 'ax+', 0o600);
  // With no name, the file goes when the process does, however that ends.
  unlinkSync(path);
  const [starts, sizes] = [new Float64Array(length), new Uint32Array(length)];
  let bytes = 0;
  return {
    get bytes() {
      return bytes;
    },
    put(index, value) {
      const content = Buffer.from(JSON.stringify(value));
      writeFileSync(file, content);
      [starts[index], sizes[index]] = [bytes, content.length];
      bytes += content.length;
    },
    get(index) {
      const content = Buffer.alloc(sizes[index]!);
      readSync(file, content, { position: starts[index] });
      return JSON.parse(content.toString());
    },
    close: () => closeSync(file),
  };
}
