import { type Document, numberAt, type Placed } from '../document.ts';

/** A longer document is indexed in pieces, which keeps memory flat and snippets quick. */
export const DOCUMENT_CHARACTERS = 100_000;

const MOST_BREAKS = 5000;
const SEARCHED_CHARACTERS = 1000;

/** Where to cut, best first: after a sentence, a space, punctuation, or any whole character. */
const BOUNDARIES = [/[\n。]|\. /, /\s/, /\p{P}/u, /[^\ud800-\udbff](?!\p{M})/u, /[^\ud800-\udbff]/];

/** Trims documents, drops the blank ones and cuts up the long ones. */
export function tidy(documents: Document[]): Document[] {
  const tidied: Document[] = [];
  for (const document of documents) {
    if (document.breaks) document.breaks.splice(2 * MOST_BREAKS);
    if (document.lists) document.lists = fitting(document.lists);
    if (document.text.length <= DOCUMENT_CHARACTERS && document.text === document.text.trim()) {
      if (document.text) tidied.push(document);
      continue;
    }
    let start = 0;
    const add = (piece: string): void => {
      const [text, at] = [piece.trim(), numberAt(document, start)];
      if (text) tidied.push({ text, unit: document.unit, at, lists: start === 0 ? document.lists : undefined });
      start += piece.length;
    };
    add(cutPieces(document.text, add));
  }
  return tidied;
}

/** A stored line has a bound, and that includes the lists that go with it. */
function fitting(lists: Placed[]): Placed[] {
  let room = DOCUMENT_CHARACTERS;
  return lists.filter(({ text }) => {
    room -= Buffer.byteLength(JSON.stringify(text)) / 3;
    return room > 0;
  });
}

/** Hands over pieces until what is left is short enough, and returns that. */
export function cutPieces(text: string, take: (piece: string) => void): string {
  let rest = text;
  while (rest.length > DOCUMENT_CHARACTERS) {
    const from = DOCUMENT_CHARACTERS - SEARCHED_CHARACTERS;
    const tail = rest.slice(from, DOCUMENT_CHARACTERS);
    const boundary = BOUNDARIES.map((pattern) => pattern.exec(tail)).find(Boolean);
    const end = from + (boundary ? boundary.index + boundary[0].length : 0);
    take(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return rest;
}
