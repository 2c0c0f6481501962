import { appendFileSync, closeSync, existsSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { reportError } from '../../common/errors.ts';
import { isMissing, makePrivateFolder, withDraft } from '../../platform/files.ts';
import { type Catalog, type Entry, readCatalog, readEntryFile, type Segment } from './catalog.ts';
import { chunksOf, isIntact } from './integrity.ts';
import { setAsidePath } from './remnants.ts';
import type { Revision } from './revision.ts';
import { type Range, type Salvage, salvage } from './salvage.ts';
import { partPath, type Store, segmentsWith } from './store.ts';
import { blocksOf } from './text-file.ts';

/**
 * - `damaged`: documents were lost. What is left of them is at `path`.
 * - `unchecked`: the text has changed, and nothing tells where. It is kept as it stands.
 * - `unreadable`: the file at `path` is left as it is, and not searched until a later repair can read it.
 * - `unnamed`: the text is kept, and its name and licence were lost.
 */
export type Fault = 'damaged' | 'unchecked' | 'unreadable' | 'unnamed';

export interface Finding {
  fault: Fault;
  /** With the size of what the fault concerns. */
  entry: Entry;
  path?: string;
}

/** Puts all the text that a store's folder holds, and that can be read, into a revision that started afresh. */
export async function recover(store: Store, segments: Segment[], revision: Revision): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const segment of segments) {
    const path = partPath(store, segment.id, 'text');
    const held = segment.entries.filter(({ sources }) => sources.length > 0);
    let intact: Set<Entry>;
    let salvaged: Salvage | undefined;
    try {
      intact = new Set(held.filter((entry) => isIntact(store, segment.id, entry)));
      if (intact.size < held.length || statSync(path).size > segment.sizes.text) salvaged = salvage(store, segment);
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      if (!isMissing(error)) revision.unreadable.push(segment);
      for (const entry of held)
        findings.push(isMissing(error) ? { fault: 'damaged', entry } : { fault: 'unreadable', entry, path });
      continue;
    }
    for (const [number, entry] of segment.entries.entries()) {
      if (entry.sources.length === 0) continue;
      let { sound = [], unsound = [] } = salvaged?.entries[number] ?? {};
      if (intact.has(entry)) {
        sound = [[entry.start, entry.start + entry.bytes]];
        unsound = unsound.filter(([start]) => start >= segment.sizes.text);
      }
      const kept = await revision.put(documentsIn(path, sound));
      // Most lines are numbered by their order, which no longer holds once some are lost.
      const sources = intact.has(entry) ? entry.sources : entry.sources.map(({ unit: _, ...source }) => source);
      kept?.sources.push(...sources.filter((one) => !kept.sources.some((other) => isDeepStrictEqual(one, other))));
      const aside = unsound.length > 0 && setAsidePath(store, entry.sources[0]!, `${segment.id}-${number}`);
      if (aside) await copyRanges(path, unsound, aside);
      const lost = (size: 'documents' | 'bytes'): number => Math.max(0, entry[size] - (kept?.[size] ?? 0));
      if (aside || lost('documents') > 0) {
        const size = { documents: lost('documents'), bytes: lost('bytes') };
        findings.push({ fault: 'damaged', entry: { ...entry, ...size }, ...(aside && { path: aside }) });
      }
      if (kept && kept.hash !== entry.hash && !salvaged?.checked) {
        findings.push({ fault: entry.hash ? 'unchecked' : 'unnamed', entry: { ...kept, sources: entry.sources } });
      }
    }
  }
  return findings;
}

/** Those that the catalog names, and those that it has lost. */
export function findSegments(store: Store): Segment[] {
  let catalog: Catalog | undefined;
  try {
    catalog = readCatalog(store);
  } catch (error) {
    if (reportError(error).code !== 'damaged-file') throw error;
  }
  const listed = [...(catalog?.segments ?? []), ...(catalog?.unreadable ?? [])];
  const unlisted = segmentsWith(store, 'text').filter((id) => !listed.some((segment) => segment.id === id));
  const found = unlisted.flatMap((id) => {
    const pending = existsSync(partPath(store, id, 'pending'));
    if (pending && catalog) return [];
    // Text with no names is from a killed import if it is marked so, or lies beside a sound catalog of version 1.
    return readEntryFile(store, id) ?? (pending || catalog?.version === 1 ? [] : unnamed(store, id));
  });
  return [...listed, ...found];
}

function unnamed(store: Store, id: string): Segment {
  const { size } = statSync(partPath(store, id, 'text'));
  const sources = [{ credit: { name: `recovered-${id.slice(0, 8)}`, licence: 'not stated' } }];
  return { id, sizes: { text: size }, entries: [{ hash: '', start: 0, bytes: size, documents: 0, sources }] };
}

function* documentsIn(path: string, ranges: Range[]): Generator<string[]> {
  const file = openSync(path, 'r');
  try {
    for (const [start, end] of ranges) {
      for (const [block] of blocksOf(file, start, end)) yield block.toString('utf8', 0, block.length - 1).split('\n');
    }
  } finally {
    closeSync(file);
  }
}

function copyRanges(from: string, ranges: Range[], to: string): Promise<void> {
  makePrivateFolder(dirname(to));
  return withDraft(dirname(to), async (draft) => {
    for (const range of ranges) for (const chunk of chunksOf(from, ...range)) appendFileSync(draft, chunk);
    return to;
  });
}
