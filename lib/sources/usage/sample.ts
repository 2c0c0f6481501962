import { type LanguageCode, languageOf } from '../../text/language.ts';
import { entriesInOrder, readCatalog } from '../corpus/catalog.ts';
import { openStore } from '../corpus/search/store-reader.ts';
import { storeOf } from '../corpus/store.ts';
import type { Text } from './build.ts';

/** Finding the words of a script without spaces is far slower. */
const MOST_BYTES = { spaced: 24e6, unspaced: 10e6 };
/** Documents are taken in runs, as neighbours are often one passage. */
const RUN = 16;

/** A language's text, or an even sample. Large files are thinned first, so a manual beside Wikipedia is read whole. */
export function sampleOf(home: string, language: LanguageCode, most?: number): Text {
  const store = storeOf(home, language);
  const files = entriesInOrder(readCatalog(store).segments).map(([entry]) => entry);
  const sizes = files.map(({ bytes }) => bytes);
  const each = fairShare(sizes, most ?? MOST_BYTES[languageOf(language).unspaced ? 'unspaced' : 'spaced']);

  function* documents(): Generator<string> {
    const reader = openStore(store);
    let [file, read, credit] = [0, 0, 0];
    let taking = false;
    try {
      for (const document of reader?.documents() ?? []) {
        while (read === files[file]?.documents) [file, read] = [file + 1, 0];
        const share = Math.min(1, each / (sizes[file] ?? 0));
        if (read++ % RUN === 0) taking = share === 1 || credit >= 0;
        credit += (share - Number(taking)) * document.length;
        if (taking) yield document;
      }
    } finally {
      reader?.close();
    }
  }
  return { language, bytes: sizes.reduce((sum, size) => sum + Math.min(size, each), 0), documents: documents() };
}

/** The most that any one may have for all to fit in `room`. */
function fairShare(sizes: number[], room: number): number {
  let left = room;
  for (const [at, size] of sizes.toSorted((a, b) => a - b).entries()) {
    if (size * (sizes.length - at) > left) return left / (sizes.length - at);
    left -= size;
  }
  return Infinity;
}
