import { fold } from '../../../text/fold.ts';
import type { Language } from '../../../text/language.ts';

// FTS5's `ascii` tokenizer lowers ASCII letters, splits at other ASCII and keeps all else. So only the rest is
// folded here, a short stretch at a time, which is several times faster than folding whole documents.

const SPACED_STRETCH = /[\u0080-\uffff]+/g;
const TURKISH_STRETCH = /[\u0080-\uffffI]+/g;

/** What belongs to the character before it: marks, half-width voicing, Thai sara am, jamo, and a pair's second half. */
const JOINING = /[\p{M}\uff9e\uff9f\u0e33\u1160-\u11ff\udc00-\udfff]/u;
const joining = new Array<boolean | undefined>(0x10000);

const NOT_WORD = /[^\p{L}\p{N}\p{M}]+/gu;
const UNSPACED_LETTER = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]\p{M}*/gu;

/** The characters of a token in `indexText`'s output, once that is in lower case. */
export const TOKEN_CHARACTERS = String.raw`a-z0-9\u0080-\uffff`;
const TOKEN = new RegExp(`[${TOKEN_CHARACTERS}]+`, 'g');

const MOST_REMEMBERED = 100_000;

/** Stretches that have been folded. Single characters are found faster by their code. */
interface Memory {
  stretches: Map<string, string>;
  characters: (string | undefined)[];
}
const memories = new Map<Language, Memory>();

/** Told where each rewritten stretch ends, in the input and in the output. */
type OnStretch = (from: number, to: number) => void;

/**
 * The text as the index reads it. In a script without spaces each character is a token, so that a term is found
 * wherever a segmenter would cut.
 */
export function indexText(text: string, language: Language, onStretch?: OnStretch): string {
  let memory = memories.get(language);
  if (!memory) {
    memory = { stretches: new Map(), characters: new Array(language.unspaced ? 0x10000 : 0) };
    memories.set(language, memory);
  }
  return (language.unspaced ? rewriteCharacters : rewriteStretches)(text, language, memory, onStretch);
}

export function tokensOf(term: string, language: Language): string[] {
  return indexText(term, language).toLowerCase().match(TOKEN) ?? [];
}

/** A term as an FTS5 phrase. Tokens hold no ASCII punctuation, so nothing in it can act as an operator. */
export function ftsPhrase(term: string, language: Language): string | undefined {
  const tokens = tokensOf(term, language);
  return tokens.length > 0 ? `"${tokens.join(' ')}"` : undefined;
}

function rewriteStretches(text: string, language: Language, memory: Memory, onStretch?: OnStretch): string {
  const stretches = language.code === 'tr' ? TURKISH_STRETCH : SPACED_STRETCH;
  let output = '';
  let done = 0;
  stretches.lastIndex = 0;
  for (let match = stretches.exec(text); match; match = stretches.exec(text)) {
    // The letter before a stretch may be the base of a combining mark.
    const start = match.index - Number(match.index > done && isLetter(text, match.index - 1));
    output += text.slice(done, start) + foldStretch(text.slice(start, stretches.lastIndex), language, memory);
    done = stretches.lastIndex;
    onStretch?.(done, output.length);
  }
  return output + text.slice(done);
}

/** Five times as fast as a pattern that matches each character. */
function rewriteCharacters(text: string, language: Language, memory: Memory, onStretch?: OnStretch): string {
  let output = '';
  let done = 0;
  for (let start = 0, end = 1; start < text.length; start = end++) {
    while (end < text.length && isJoining(text.charCodeAt(end))) end++;
    const code = text.charCodeAt(start);
    if (code < 0x80 && end === start + 1) continue;
    if (start > done) output += text.slice(done, start);
    if (end > start + 1) output += foldStretch(text.slice(start, end), language, memory);
    else {
      memory.characters[code] ??= foldStretch(text[start]!, language, memory);
      output += memory.characters[code];
    }
    done = end;
    onStretch?.(done, output.length);
  }
  return output + text.slice(done);
}

function foldStretch(stretch: string, language: Language, { stretches }: Memory): string {
  const known = stretches.get(stretch);
  if (known !== undefined) return known;
  // The digits keep `fold` from trimming a space at either edge.
  const words = fold(`0${stretch}0`, language.code).slice(1, -1).replace(NOT_WORD, ' ');
  const folded = language.unspaced ? words.replace(UNSPACED_LETTER, ' $& ') : words;
  if (stretches.size > MOST_REMEMBERED) stretches.clear();
  // V8 keeps a longer substring as a view, which would hold its whole text in memory.
  if (stretch.length < 13) stretches.set(stretch, folded);
  return folded;
}

function isJoining(code: number): boolean {
  joining[code] ??= JOINING.test(String.fromCharCode(code));
  return joining[code];
}

function isLetter(text: string, index: number): boolean {
  const lower = text.charCodeAt(index) | 0x20;
  return lower >= 0x61 && lower <= 0x7a;
}
