import { closeSync, openSync, readSync } from 'node:fs';
import { fold } from '../../text/fold.ts';
import { languageOf } from '../../text/language.ts';
import { scanTokens } from '../../text/tokens.ts';
import { type Entry, entriesInOrder } from './catalog.ts';
import { partPath, type Store } from './store.ts';
import { ANNEX } from './text-file.ts';

const ANNEXES = new RegExp(`${ANNEX}[^\\n]*`, 'g');

const WORDS = 100;
const WINDOWS = 1000;
const WINDOW_BYTES = 1000;

/** The commonest words, folded, in a megabyte of text taken evenly from the whole store. */
export function frequentWords(store: Store, segments: { id: string; entries: Entry[] }[]): string[] {
  const language = languageOf(store.language);
  const counts = new Map<string, number>();
  for (const window of windows(store, segments)) {
    const text = fold(window.replace(ANNEXES, ''), language.code);
    scanTokens(text, language, 'search', (start, end, isWord) => {
      const word = isWord && text.slice(start, end);
      if (word) counts.set(word, (counts.get(word) ?? 0) + 1);
    });
  }
  return [...counts]
    .sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1))
    .slice(0, WORDS)
    .map(([word]) => word);
}

function* windows(store: Store, segments: { id: string; entries: Entry[] }[]): Generator<string> {
  const entries = entriesInOrder(segments);
  const total = entries.reduce((sum, [{ bytes }]) => sum + bytes, 0);
  const whole = total <= WINDOWS * WINDOW_BYTES;
  const stride = Math.ceil(total / WINDOWS);
  let offset = 0;
  for (const [{ start, bytes }, { id }] of entries) {
    const read = (from: number, length: number) => textAt(partPath(store, id, 'text'), start + from, length);
    if (whole) yield read(0, bytes);
    else {
      for (; offset < bytes; offset += stride) yield read(offset, Math.min(WINDOW_BYTES, bytes - offset));
      offset -= bytes;
    }
  }
}

function textAt(path: string, start: number, length: number): string {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.toString('utf8', 0, readSync(file, buffer, 0, length, start));
  } finally {
    closeSync(file);
  }
}
