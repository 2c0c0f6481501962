import { sizeOf } from '../../sources/search/answers.ts';
import { queryKey } from '../../sources/search/query.ts';
import type { Exchange } from '../../sources/search/types.ts';
import { type Job, WINDOW } from '../types.ts';
import { probeQuery } from './mine.ts';
import type { Probe, RankedState, Track, Window } from './state.ts';

/** Lists that a source has read already go straight to their track. Snippets are shared out, to be read. */
export function partition(
  { state, search }: Job<RankedState>,
  mined: Exchange[],
): { state: RankedState; partitions: Window[] } {
  const answers = new Map(mined.map(({ query, answer }) => [queryKey(query), answer]));
  const partitions: Window[] = [];
  const tracks = state.tracks.map((track) => {
    const samples = [...track.samples];
    const unread: [Probe, string[]][] = [];
    const probes = track.probes.map((probe) => {
      if (probe.answered) return probe;
      const answer = answers.get(queryKey(probeQuery(track.language, probe))) ?? { count: null, snippets: [] };
      if (answer.lists) samples.push({ member: probe.label ? null : probe.key, lists: answer.lists });
      unread.push([probe, answer.snippets]);
      return { ...probe, answered: { snippets: sizeOf(answer), count: answer.count } };
    });
    partitions.push(...windowsOf(unread, track, !search.seesLists));
    return { ...track, probes, samples };
  });
  return { state: { ...state, tracks }, partitions };
}

/** Unlike the paper's windows these only share out the work: all their lists are ranked together. */
function windowsOf(unread: [Probe, string[]][], { language }: Track, keepAll: boolean): Window[] {
  const windows: Window[] = [];
  let room = 0;
  for (const [{ key, label = false, forms }, snippets] of unread) {
    for (let at = 0; at < snippets.length; ) {
      if (room === 0) {
        windows.push({ language, samples: [], keepAll });
        room = WINDOW;
      }
      const some = snippets.slice(at, at + room);
      windows.at(-1)!.samples.push({ probe: key, label, forms, snippets: some });
      at += some.length;
      room -= some.length;
    }
  }
  return windows;
}
