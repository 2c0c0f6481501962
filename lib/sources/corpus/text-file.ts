import { readSync, writeSync } from 'node:fs';

// A segment's text is UTF-8 with a document to a line. A document's id is the offset of its first byte.

/** Stands for a line break inside a document. */
export const INNER_BREAK = '\v';

/** Ends a document's text, when its line goes on with the place and lists that `document.ts` writes. */
export const ANNEX = '\r\x1e';

const NEWLINE = 10;

/** Several times the longest document. */
const BLOCK_BYTES = 1 << 20;

/** Whole lines between two offsets, a block at a time. Each block is valid until the next is asked for. */
export function* blocksOf(file: number, start: number, end: number): Generator<[block: Buffer, offset: number]> {
  const buffer = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, end - start));
  for (let offset = start; offset < end; ) {
    const read = buffer.subarray(0, readSync(file, buffer, 0, Math.min(buffer.length, end - offset), offset));
    const length = read.lastIndexOf(NEWLINE) + 1;
    if (length === 0) throw new Error('The text is malformed.');
    yield [read.subarray(0, length), offset];
    offset += length;
  }
}

export function* documentsOf(file: number, start: number, end: number): Generator<[text: string, id: number]> {
  for (const [line, id] of linesOf(file, start, end)) yield [withoutAnnex(line), id];
}

export function* linesOf(file: number, start: number, end: number): Generator<[line: string, id: number]> {
  for (const [block, offset] of blocksOf(file, start, end)) {
    for (let from = 0; from < block.length; ) {
      const to = block.indexOf(NEWLINE, from);
      yield [block.toString('utf8', from, to), offset + from];
      from = to + 1;
    }
  }
}

export function countLines(file: number, start: number, end: number): number {
  let count = 0;
  for (const [block] of blocksOf(file, start, end)) {
    for (let at = 0; at < block.length; at = block.indexOf(NEWLINE, at) + 1) count++;
  }
  return count;
}

function withoutAnnex(line: string): string {
  const end = line.indexOf(ANNEX);
  return end < 0 ? line : line.slice(0, end);
}

const scratch = Buffer.allocUnsafeSlow(BLOCK_BYTES);

export function lineAt(file: number, offset: number): string {
  return withoutAnnex(scratch.toString('utf8', 0, readLine(file, offset)));
}

/** Where the first line starts that does not start before `offset`. */
export function lineFrom(file: number, offset: number): number {
  return offset === 0 ? 0 : offset + readLine(file, offset - 1);
}

/** Reads up to the end of a line into `scratch`, and gives the length. */
function readLine(file: number, offset: number): number {
  for (let size = 256; size <= BLOCK_BYTES; size *= 8) {
    const read = readSync(file, scratch, 0, size, offset);
    scratch[read] = NEWLINE;
    const end = scratch.indexOf(NEWLINE);
    if (end >= 0 && end < read) return end;
  }
  throw new Error('The text is malformed.');
}

export function readAt<Block extends NodeJS.ArrayBufferView>(file: number, block: Block, position: number): Block {
  const { byteLength } = block;
  if (position < 0 || readSync(file, block, 0, byteLength, position) < byteLength)
    throw new Error('The file is malformed.');
  return block;
}

export function writeAt(file: number, block: Uint8Array, position: number): void {
  // A write to a nearly full disk is cut short, and only the next one fails.
  for (let done = 0; done < block.length; ) done += writeSync(file, block, done, block.length - done, position + done);
}
