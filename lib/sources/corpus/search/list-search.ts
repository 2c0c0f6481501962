import { readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { fold } from '../../../text/fold.ts';
import { idOf } from '../../lists/ids.ts';
import { addSource, LARGEST_RECORD, Records } from '../../lists/records.ts';
import { DEFINITION_SHARE } from '../../search/query.ts';
import type { Answer, Match, Query } from '../../search/types.ts';
import { addHits, countOf } from '../index/hits.ts';
import { ROLES, SUM_BYTES } from '../index/list-index.ts';
import type { PostingRun } from '../index/postings.ts';
import { type Found, type Lines, type Sampled, sampleIds } from './sample.ts';
import { lastAtMost } from './sorted.ts';

export interface ListIndex extends Lines {
  runs: PostingRun[];
  /** What names the nth file in a record. */
  sourceOf(file: number): Uint8Array;
}

type Shares = [role: number, share: number][];

/** The roles in the order of their worth, each with the most of a sample that it may take while others have more. */
const SHARES: Record<'member' | 'label', Shares> = {
  member: [
    [ROLES.subject, DEFINITION_SHARE.member],
    [ROLES.list, 1],
    [ROLES.pair, 1],
  ],
  label: [
    [ROLES.predicate, DEFINITION_SHARE.label],
    [ROLES.heading, 1],
  ],
};

/** Enough for most records. A longer one is read again. */
const USUAL_RECORD = 384;

export function answerFromLists(indexes: ListIndex[], match: Match & { kind: 'listed' }, query: Query): Answer {
  const idsOf = (forms: string[]): number[] => [...new Set(forms.map((form) => idOf(fold(form, query.language))))];
  const [ids, besideIds] = [idsOf(match.forms), match.beside && idsOf(match.beside)];
  const shares = SHARES[match.as ?? 'member'];
  const roles = shares.map(([role]) => role);
  const byRole = shares.map(() => indexes.map((index): Found => ({ index, count: 0, ids: [], stride: 1 })));
  for (const [segment, { runs }] of indexes.entries()) {
    for (const run of runs) {
      const own = run(ids, roles);
      const shared = besideIds && own.some(({ length }) => length > 0) ? run(besideIds, roles) : undefined;
      for (let at = 0; at < roles.length; at++) {
        addHits(byRole[at]![segment]!, shared ? inBoth(own[at]!, shared[at]!) : own[at]!);
      }
    }
  }
  const counts = byRole.map(countOf);
  const sample = query.snippets > 0 ? sampleRoles(byRole, counts, shares, query.snippets) : [];
  return { count: sum(counts), snippets: [], ...(sample.length > 0 && { lists: readRecords(sample) }) };
}

/** Both are in rising order. */
function inBoth(some: number[], others: number[]): number[] {
  let at = 0;
  return some.filter((offset) => {
    while (at < others.length && others[at]! < offset) at++;
    return others[at] === offset;
  });
}

function sampleRoles(byRole: Found[][], counts: number[], shares: Shares, size: number): Sampled[] {
  let room = size;
  return byRole.flatMap((found, at) => {
    const most = Math.min(room, Math.ceil(Math.max(shares[at]![1] * size, room - sum(counts.slice(at + 1)))));
    const sample = most > 0 ? sampleIds(found, most) : [];
    for (const { ids } of sample) room -= ids.length;
    return sample;
  });
}

let scratch = Buffer.allocUnsafeSlow(4 * LARGEST_RECORD);
let records = new Records(scratch);

function readRecords(sample: Sampled[]): Uint8Array {
  let end = 0;
  for (const { index, ids } of sample) {
    const { starts, sourceOf } = index as ListIndex;
    for (const offset of ids) {
      if (end + LARGEST_RECORD + SUM_BYTES > scratch.length) {
        scratch = Buffer.concat([scratch], 2 * scratch.length);
        records = new Records(scratch);
      }
      let read = readSync(index.file, scratch, end, USUAL_RECORD, offset);
      const size = records.next(end) - end;
      if (size + SUM_BYTES > read) read = readSync(index.file, scratch, end, size + SUM_BYTES, offset);
      const sum = crc32(new Uint8Array(scratch.buffer, scratch.byteOffset + end, size));
      if (size === 0 || size + SUM_BYTES > read || sum !== scratch.readUInt32LE(end + size)) {
        throw new Error('The list index is malformed.');
      }
      end = addSource(scratch, end, sourceOf(lastAtMost(starts, offset)));
    }
  }
  return new Uint8Array(scratch.subarray(0, end));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
