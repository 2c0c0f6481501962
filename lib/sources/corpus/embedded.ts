import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WordkinError } from '../../common/errors.ts';
import { damaged } from '../../platform/sqlite.ts';
import { catalogStamp } from './catalog.ts';
import { openStore, type StoreReader } from './search/store-reader.ts';
import { formatOf } from './store.ts';

export interface EmbeddedText {
  read<Value>(use: (reader: StoreReader) => Value | Promise<Value>): Promise<Value>;
  close(): void;
}

/** WordNet's definitions: from a prebuilt folder, or else from a cache that is built when missing or damaged. */
export function embeddedText(home: string, prebuilt?: string): EmbeddedText {
  let folder = prebuilt ?? join(home, 'cache', 'wordnet-text-1');
  let temporary = false;
  let reader: StoreReader | undefined;
  let stamp = '';
  let building: Promise<void> | undefined;

  function open(): StoreReader {
    // Another process may have built it again.
    const latest = catalogStamp({ folder, language: 'en' });
    if (latest !== stamp) release();
    stamp = latest;
    reader ??= openStore({ folder, language: 'en' });
    if (!reader) throw damaged(folder, { ...formatOf({ folder, language: 'en' }), remedy: 'Build it again.' });
    reader.coverage.embedded = true;
    return reader;
  }

  function release(): void {
    reader?.close();
    reader = undefined;
  }

  async function build(): Promise<void> {
    const { buildEmbeddedIndex } = await import('./wordnet-text.ts');
    try {
      await buildEmbeddedIndex(folder);
    } catch (error) {
      if (!hasCode(error, 'no-access', 'disk-full') || temporary) throw error;
      folder = mkdtempSync(join(tmpdir(), 'wordkin-'));
      temporary = true;
      process.once('exit', close);
      await buildEmbeddedIndex(folder);
    }
  }

  function close(): void {
    release();
    process.off('exit', close);
    if (temporary) rmSync(folder, { recursive: true, force: true });
  }

  return {
    close,
    async read(use) {
      try {
        if (building) await building;
        return await use(open());
      } catch (error) {
        if (prebuilt || !hasCode(error, 'damaged-file', 'newer-format', 'no-access')) throw error;
        release();
        building ??= build().finally(() => {
          building = undefined;
        });
        await building;
        return use(open());
      }
    },
  };
}

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof WordkinError && codes.includes(error.code);
}
