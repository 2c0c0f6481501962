import { withLock as withFolderLock } from '../../platform/lock.ts';
import { explainStorageError } from '../../platform/sqlite.ts';
import { formatOf, type Shelf } from './catalog.ts';
import type { Watch } from './progress.ts';

export async function withLock<Value>(shelf: Shelf, watch: Watch, work: () => Promise<Value>): Promise<Value> {
  const onWait = (): void => watch.onProgress?.({ stage: 'waiting' });
  try {
    return await withFolderLock(shelf.folder, work, { onWait, signal: watch.signal });
  } catch (error) {
    throw explainStorageError(error, shelf.folder, formatOf(shelf));
  }
}
