import { classAt, isCapitalised, WORD } from '../../text/characters.ts';
import { sentencesOf } from '../../text/sentences.ts';
import type { Span } from '../../text/tokens.ts';
import type { FormReader } from './forms.ts';

// Capitals that are only emphasis or layout are undone, since case tells names from common nouns and items from
// conjunctions. Every word keeps its length, so that a span means the same in either text.

const CASED_SCRIPTS = ['Latn', 'Cyrl', 'Grek', 'Armn'];
/** No shorter stretch with no small letter is taken for a list in capitals. */
const SHORTEST_SHOUT = 16;
const LONGEST_ACRONYM = 5;

const IN_CAPITALS = /(?<![\p{L}\p{N}])\p{Lu}[\p{Lu}\p{M}ß]*(?![\p{L}\p{N}])/gu;
const CAPITALISED = /(?<![\p{L}\p{N}])\p{Lu}[\p{Ll}\p{M}]+(?![\p{L}\p{N}])/gu;

type Case = 'small' | 'name' | 'acronym';

/** The text, with each sentence that is in capitals as it would usually be written. */
export function withoutShouting(text: string, reader: FormReader): string {
  const { scripts, capitalNouns } = reader.language;
  if (!CASED_SCRIPTS.includes(scripts[0]!) || !isShouted(text)) return text;
  const sentences = sentencesOf(text).map(({ start, end }) => text.slice(start, end));
  const calmed = sentences.map((sentence) => {
    if (!isShouted(sentence)) return sentence;
    const words = sentence.match(IN_CAPITALS) ?? [];
    const { small, name, acronym } = votesOf(words, reader);
    const short = words.every(({ length }) => length <= LONGEST_ACRONYM);
    const others = capitalNouns || name > small ? 'name' : 'small';
    const usual = acronym > Math.max(small, name) || (short && small + name === 0) ? 'acronym' : others;
    return sentence.replace(IN_CAPITALS, (word) => recased(word, usual, reader));
  });
  return calmed.join('');
}

/** The items of a bulleted list often have a capital whatever they are. Those of common nouns lose it. */
export function withoutInitials(text: string, items: Span[], reader: FormReader): string {
  const capitals = items.filter(({ start, end }) => isCapitalised(text.slice(start, end).trimStart()));
  if (reader.language.capitalNouns || 2 * capitals.length <= items.length) return text;
  const [label, listed] = [text.slice(0, items[0]!.start), text.slice(items[0]!.start)];
  const { small, name, unknown } = votesOf(listed.match(CAPITALISED) ?? [], reader);
  // Many names are common nouns too, as in "Python, Java, Ruby".
  if (small <= 2 * name + unknown) return text;
  return label + listed.replace(CAPITALISED, (word) => recased(word, 'small', reader));
}

/** Looks at few characters of ordinary text, since it steps over those that a small letter rules out. */
function isShouted(text: string): boolean {
  for (let start = 0, at = SHORTEST_SHOUT - 1; at < text.length; at = start + SHORTEST_SHOUT - 1) {
    const end = at + 1;
    while (at >= start && !isSmall(text, at)) at--;
    if (at < start && (text.slice(start, end).match(/\p{Lu}/gu)?.length ?? 0) > SHORTEST_SHOUT / 2) return true;
    start = at < start ? start + SHORTEST_SHOUT / 4 : at + 1;
  }
  return false;
}

function isSmall(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  if (code < 128) return code >= 97 && code <= 122;
  return (classAt(text, at) & WORD) !== 0 && text[at] !== 'ß' && text[at]!.toLowerCase() === text[at];
}

/** How many of the words would usually be written in each case. */
function votesOf(words: string[], reader: FormReader): Record<Case | 'unknown', number> {
  const votes = { small: 0, name: 0, acronym: 0, unknown: 0 };
  for (const { cases, content } of words.map((word) => casesOf(word, reader))) {
    if (cases.length === 0) votes.unknown++;
    for (const each of content ? cases : []) votes[each] += 1 / cases.length;
  }
  return votes;
}

/** A word takes the case that the lexicon gives it, and the `usual` one if that is in doubt. */
function recased(word: string, usual: Case, reader: FormReader): string {
  const { cases } = casesOf(word, reader);
  const chosen = cases.includes(usual) ? usual : (cases[0] ?? usual);
  const small = word.toLocaleLowerCase(reader.language.code);
  if (chosen === 'acronym' || small.length !== word.length) return word;
  return chosen === 'name' ? word[0] + small.slice(1) : small;
}

/** None for a word that the lexicon lacks. */
function casesOf(word: string, { read, language }: FormReader): { cases: Case[]; content: boolean } {
  const small = word.toLocaleLowerCase(language.code);
  if (read(small).grammar) return { cases: ['small'], content: false };
  const terms = [small, word[0] + small.slice(1)].flatMap((each) => read(each).term ?? []);
  const caseOf = (term: string): Case =>
    /^\P{Ll}{2}/u.test(term) ? 'acronym' : isCapitalised(term) ? 'name' : 'small';
  return { cases: [...new Set(terms.map(caseOf))], content: true };
}
