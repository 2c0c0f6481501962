import { InputError } from '../../lib/common/errors.ts';
import { parseConcept } from '../../lib/concept/concept.ts';
import { failureOf } from '../../lib/concept/result.ts';
import { readConcepts } from '../../lib/formats/input/concepts.ts';
import { getJson, getStream, listKeys } from '../aws/bucket.ts';
import { logger } from '../aws/observe.ts';
import type { Entry } from './entries.ts';
import { checkBatchSize, requestKey } from './records.ts';

const PREFIX = 'concepts/';

/** Folders, and what Finder and Office leave beside a file. */
const NOT_A_TABLE = /\/$|\/(\.|~\$)[^/]*$/;

export async function entriesOfRequest(run: string): Promise<Entry[]> {
  return (await getJson<unknown[]>(requestKey(run))).map((input) => {
    try {
      return { concept: parseConcept(input) };
    } catch (error) {
      return { concept: failureOf(input, error) };
    }
  });
}

/** The concepts of every file under the prefix. A file that cannot be read is one failure, and the rest go on. */
export async function entriesOfFiles(): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const key of await listKeys(PREFIX)) {
    if (NOT_A_TABLE.test(key)) continue;
    const file = key.slice(PREFIX.length);
    const bytes = await getStream(key);
    const onIgnored = (heading: string) => logger.warn('A column was ignored', { file, heading });
    const concepts = await readConcepts({ name: file, bytes }, { onIgnored }).catch((error) => {
      // A broken connection is worth another try, and must not pass for a bad file.
      if ((bytes.errored && bytes.errored.name !== 'AbortError') || !(error instanceof InputError)) throw error;
      bytes.destroy();
      return [failureOf(undefined, error)];
    });
    checkBatchSize(entries.length + concepts.length);
    for (const concept of concepts) entries.push({ file, concept });
  }
  return entries;
}
