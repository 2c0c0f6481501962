import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Segment } from './catalog.ts';
import { NEWLINE, rawLines } from './integrity.ts';
import { lastAtMost } from './search/sorted.ts';
import { partPath, type Store } from './store.ts';

export type Range = [start: number, end: number];

export interface Salvage {
  /** For each entry, the stretches of the text that are sound, and those that are not. */
  entries: { sound: Range[]; unsound: Range[] }[];
  /** False when there were no checksums, so that any line that is text passed. */
  checked: boolean;
}

/** Sorts the lines of a damaged text. They are known by their checksums, so bytes may also have been lost or gained. */
export function salvage(store: Store, { id, entries }: Segment): Salvage {
  const firstLines = [0];
  for (const { documents } of entries) firstLines.push(firstLines.at(-1)! + documents);
  const starts = entries.map(({ start }) => start);
  const sums = readSums(partPath(store, id, 'sums'), firstLines.at(-1)!);
  const known = sums?.toSorted();
  const sorted = entries.map((): Salvage['entries'][number] => ({ sound: [], unsound: [] }));
  let [offset, next] = [0, 0];
  for (const line of rawLines(partPath(store, id, 'text'))) {
    let sound = line.at(-1) === NEWLINE && line.length > 1;
    let entry = lastAtMost(starts, offset);
    if (sums && known) {
      const sum = crc32(line);
      const number = sound && known[lastAtMost(known, sum)] === sum ? sums.indexOf(sum, next) : -1;
      sound = number >= 0;
      if (sound) [entry, next] = [lastAtMost(firstLines, number), number + 1];
    } else sound &&= isUtf8(line) && !line.includes(0);
    const ranges = sorted[entry]![sound ? 'sound' : 'unsound'];
    if (ranges.at(-1)?.[1] === offset) ranges.at(-1)![1] += line.length;
    else ranges.push([offset, offset + line.length]);
    offset += line.length;
  }
  return { entries: sorted, checked: sums !== undefined };
}

function readSums(path: string, count: number): Uint32Array | undefined {
  const bytes = existsSync(path) ? readFileSync(path) : undefined;
  return bytes?.length === 4 * count ? new Uint32Array(new Uint8Array(bytes).buffer) : undefined;
}
