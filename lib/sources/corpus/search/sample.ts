import { countOf, type Hits } from '../index/hits.ts';
import { lastAtMost } from './sorted.ts';

/** A file whose lines or records are known by their offsets. */
export interface Lines {
  file: number;
  /** Where each added file's lines start, and its place in the order of the whole store. */
  starts: number[];
  ranks: number[];
}

export interface Sampled {
  index: Lines;
  ids: number[];
}

export type Found = Sampled & Hits;

/**
 * At most `size` of the ids that each segment found, evenly spaced through the store's order, in runs from one
 * segment. The same text gives the same sample, however it is divided into segments.
 */
export function sampleIds(found: Found[], size: number): Sampled[] {
  const runs = [];
  for (const { index, ids, count } of found) {
    for (let from = 0; from < ids.length; ) {
      const file = lastAtMost(index.starts, ids[from]!);
      const to = lastAtMost(ids, (index.starts[file + 1] ?? Infinity) - 1) + 1;
      runs.push({ index, ids, from, to, rank: index.ranks[file]!, weight: count / ids.length });
      from = to;
    }
  }
  const total = countOf(found);
  const stride = Math.max(1, total / size);
  const sample: Sampled[] = [];
  let passed = 0;
  let taken = 0;
  for (const { index, ids, from, to, weight } of runs.sort((a, b) => a.rank - b.rank)) {
    for (let last = -1; taken < size; taken++) {
      const at = from + Math.floor(((taken + 0.5) * stride - passed) / weight);
      if (at >= to) break;
      if (sample.at(-1)?.index !== index) sample.push({ index, ids: [] });
      if (at !== last) sample.at(-1)!.ids.push(ids[at]!);
      last = at;
    }
    passed += (to - from) * weight;
  }
  return sample;
}
