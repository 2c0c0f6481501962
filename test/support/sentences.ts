import { Records } from '../../lib/sources/lists/records.ts';
import type { Answer } from '../../lib/sources/search/types.ts';

/** An answer with the sentences of its lists among its snippets, whichever the source gave. */
export function asSnippets({ lists = new Uint8Array(), ...answer }: Answer): Answer {
  const records = new Records(lists);
  const snippets = [...answer.snippets];
  for (let record = 0; record < records.length; record = records.next(record)) snippets.push(records.sentence(record));
  return { ...answer, snippets };
}
