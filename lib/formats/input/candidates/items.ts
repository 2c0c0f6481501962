import type { Language } from '../../../text/language.ts';
import { listOf } from '../fields.ts';

/** A bullet or a number at the start of a line. */
export const MARKER =
  /^(?:[-*+–—>]\s|[•◦▪‣·●○■・✓✔]|\(?\d{1,6}(?:\\?[.):]\s|\s[-–]\s|[)、．）]|\.(?=\p{L}{2}))|[a-z]\)\s)\s*(?:\[[ x]\]\s)?/u;

/** What follows a term and explains it: "Birne (pear)", "Birne – a fruit", "Birne: pear". */
export const GLOSS = /\s[([]|（|\s(?:[-–=→]|->)\s|—|:\s|：/;

/** At the start, or after its gloss: "pear – **Birne**". */
const BOLD = /^(?:\*\*|__)(.+?)(?:\*\*|__)|\s[-–—=→]\s\*\*([^*]+)\*\*$/;
const EMOJI =
  /^(?:(?![©®™])\p{Extended_Pictographic}|\ufe0f|\u200d|\s)+|(?:\s?(?![©®™])\p{Extended_Pictographic}\ufe0f?){1,4}$/gu;
const QUOTED = /^(["'“„«‚‘`*_「])\s?(.{1,200}?)\s?["'”“»‘’`*_」]$/;
const LINK = /^\[([^\]]+)\]\(\S+\)/;
const LONGEST_WORDS = 5;

/** The term of a list's item, without its number, emphasis and explanation: "3. **Birne** (pear)" is "Birne". */
export function bareTerm(item: string): string {
  const text = item.trim().replace(MARKER, '').replace(EMOJI, '').replace(LINK, '$1');
  const term = (BOLD.exec(text)?.slice(1).find(Boolean) ?? text).split(GLOSS, 1)[0]!;
  return unquoted(
    term
      .replace(EMOJI, '')
      .trim()
      .replace(/[,;:]$/, ''),
  );
}

export function unquoted(text: string): string {
  const inner = QUOTED.exec(text)?.[2];
  return inner === undefined ? text : unquoted(inner);
}

/** A full stop after a whole word ends a sentence, and one after a letter or two belongs to an abbreviation. */
export function withoutStop(text: string): string {
  return text.replace(/(?<=\p{L}{3}|[)*"”“\d])\.$|[。…]$|\.{3}$/u, '');
}

/** Too long for a term. Scripts without spaces take about three characters for a word. */
export function isWordy(text: string): boolean {
  const unspaced = text.match(/[\p{sc=Han}\p{sc=Hiragana}]/gu)?.length ?? 0;
  return text.split(/\s+/, LONGEST_WORDS + 1).length + unspaced / 3 > LONGEST_WORDS;
}

export function partsOf(line: string): string[] {
  return listOf(line.replace(/ [·•] /g, ';'));
}

/** The items of "Apfel, Birne und Quitte usw.", in any of `languages`. */
export function inlineItems(text: string, languages: Language[]): string[] {
  const items = partsOf(withoutStop(text.trim()));
  if (items.length < 2) return items;
  const isOf = (list: 'conjunctions' | 'etcetera', word: string): boolean =>
    languages.some((language) => language[list].includes(word.replace(/\.$/, '')));
  const words = items.pop()!.split(/ (?![^(]{0,200}\))/);
  if (isOf('etcetera', words.at(-1)!)) words.pop();
  const joint = words.findLastIndex((word, index) => index < words.length - 1 && isOf('conjunctions', word));
  const last = joint < 0 ? [words] : [words.slice(0, joint), words.slice(joint + 1)];
  return [...items, ...last.map((some) => some.join(' ')).filter((item) => item && !isOf('conjunctions', item))];
}
