/** A longer document is indexed in pieces, which keeps memory flat and snippets quick. */
export const DOCUMENT_CHARACTERS = 100_000;

const SEARCHED_CHARACTERS = 1000;

/** Where to cut, best first: after a sentence, a space, punctuation, or any whole character. */
const BOUNDARIES = [/[\n。]|\. /, /\s/, /\p{P}/u, /[^\ud800-\udbff](?!\p{M})/u, /[^\ud800-\udbff]/];

/** Trims documents, drops the blank ones and cuts up the long ones. */
export function tidy(documents: string[]): string[] {
  const tidied: string[] = [];
  const add = (document: string): void => {
    const trimmed = document.trim();
    if (trimmed) tidied.push(trimmed);
  };
  for (const document of documents) add(cutPieces(document, add));
  return tidied;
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
