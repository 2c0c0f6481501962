import { sizeOf } from '../../sources/search/answers.ts';
import { queryKey } from '../../sources/search/query.ts';
import type { Exchange } from '../../sources/search/types.ts';
import { type Job, WINDOW } from '../types.ts';
import type { LanguageSearch, Probe, Window } from './lists/search.ts';
import { probeQuery } from './mine.ts';
import type { RankedState } from './state.ts';

/** Lists that a source has read already go straight to their search. Snippets are shared out, to be read. */
export function partition(
  { state, search: source }: Job<RankedState>,
  mined: Exchange[],
): { state: RankedState; partitions: Window[] } {
  const answers = new Map(mined.map(({ query, answer }) => [queryKey(query), answer]));
  const partitions: Window[] = [];
  const searches = state.searches.map((search) => {
    const samples = [...search.samples];
    const unread: [Probe, string[]][] = [];
    const probes = search.probes.map((probe) => {
      if (probe.answered) return probe;
      const answer = answers.get(queryKey(probeQuery(search.language, probe))) ?? { count: null, snippets: [] };
      if (answer.lists) samples.push({ member: probe.label ? null : probe.key, lists: answer.lists });
      unread.push([probe, answer.snippets]);
      return { ...probe, answered: { snippets: sizeOf(answer), count: answer.count } };
    });
    partitions.push(...windowsOf(unread, search, !source.seesLists));
    return { ...search, probes, samples };
  });
  const { usage } = state;
  const answer = usage && (usage.answer ?? answers.get(queryKey(usage.query))?.usage ?? null);
  return { state: { ...state, searches, ...(usage && { usage: { ...usage, answer } }) }, partitions };
}

/** Unlike the paper's windows these only share out the work: all their lists are ranked together. */
function windowsOf(unread: [Probe, string[]][], { language }: LanguageSearch, keepAll: boolean): Window[] {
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
