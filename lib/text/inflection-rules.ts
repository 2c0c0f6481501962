import { obtain } from '../common/obtain.ts';
import { INFLECTION_DATA } from './data/inflection.ts';
import type { InflectionData } from './data/inflection-types.ts';
import { fold } from './fold.ts';
import type { LanguageCode } from './language.ts';

export type WordClass = 'noun' | 'adjective' | 'verb';

/** A stem that passes `fits` takes `ending` in the dictionary, and may take `form` in text. */
export interface Rule {
  wordClass: WordClass;
  fits(stem: string): boolean;
  ending: string;
  form: string;
  mutates: boolean;
  /** The form's place in its paradigm. */
  place: number;
}

/** Rules by their form, read backwards from the end of a word. */
export interface FormTree {
  rules: Rule[];
  length: number;
  /** By the code of the letter before. */
  longer: Map<number, FormTree>;
  shorter: FormTree | undefined;
}

/** A language's inflection data, ready to apply. */
export interface Grammar extends Pick<InflectionData, 'article' | 'head' | 'invariable'> {
  /** Every paradigm's plural comes before any paradigm's second form, and so on. */
  rules: Rule[];
  /** With their endings as `fold` keys. */
  forms: FormTree;
  prefixes: { clitic: string; replacement: string }[];
  particles: string[];
  patterns: NonNullable<InflectionData['patterns']>;
  shortest: number;
  mutate(stem: string): string[];
  unmutate(stem: string): string[];
  /** Puts the final forms of letters at the end, and only there. */
  join(stem: string, ending: string): string;
}

const grammars = new Map<LanguageCode, Grammar>();

export function grammarOf(language: LanguageCode): Grammar {
  let grammar = grammars.get(language);
  if (!grammar) {
    grammar = compile(INFLECTION_DATA[language], language);
    grammars.set(language, grammar);
  }
  return grammar;
}

function compile(data: InflectionData, language: LanguageCode): Grammar {
  const expand = (list = ''): string[] => [...new Set(itemsOf(list).flatMap((item) => spellOut(item, data.letters)))];
  const rules = (['noun', 'adjective', 'verb'] as const).flatMap((wordClass) =>
    expand(data[wordClass]).flatMap((paradigm) => rulesOf(paradigm, wordClass)),
  );
  // `fold` trims, and an ending may start with a space.
  const foldEnding = (ending: string): string => fold(`0${ending}`, language).slice(1);
  const forms = branchFrom(undefined);
  for (const rule of rules) {
    const form = foldEnding(rule.form);
    let tree = forms;
    for (let at = form.length - 1; at >= 0; at--)
      tree = obtain(tree.longer, form.charCodeAt(at), () => branchFrom(tree));
    tree.rules.push({ ...rule, form, ending: foldEnding(rule.ending) });
  }
  const mutations = pairsOf(data.mutations);
  return {
    article: data.article,
    head: data.head,
    invariable: data.invariable,
    rules: rules.toSorted((a, b) => a.place - b.place),
    forms,
    prefixes: itemsOf(data.prefixes).map((prefix) => {
      const [clitic, replacement = ''] = prefix.split('>');
      return { clitic: clitic!, replacement };
    }),
    particles: expand(data.particles).map(foldEnding),
    patterns: data.patterns ?? [],
    shortest: data.shortest ?? 3,
    mutate: vowelChanger(mutations),
    unmutate: vowelChanger(mutations.map(([plain, changed]) => [changed, plain])),
    join: data.finals ? finalsJoiner(pairsOf(data.finals)) : (stem, ending) => stem + ending,
  };
}

function branchFrom(shorter: FormTree | undefined): FormTree {
  return { rules: [], length: shorter ? shorter.length + 1 : 0, longer: new Map(), shorter };
}

function spellOut(item: string, letters: InflectionData['letters'] = []): string[] {
  let items = [item];
  for (const group of letters) {
    const rows = Object.entries(group).map(([name, row]) => ({ name, columns: itemsOf(row) }));
    if (!rows.some(({ name }) => item.includes(name))) continue;
    items = items.flatMap((text) =>
      rows[0]!.columns.map((_, column) =>
        rows.reduce((spelt, { name, columns }) => spelt.replaceAll(name, columns[column]!), text),
      ),
    );
  }
  return items.map((text) => text.replaceAll('∅', '').replaceAll('_', ' '));
}

function rulesOf(paradigm: string, wordClass: WordClass): Rule[] {
  const [, context, ending, forms] = paradigm.match(/^(?:(.*)\/)?(.*):(.*)$/)!;
  const pattern = context ? new RegExp(`(?:${context})$`) : undefined;
  const fits = (stem: string): boolean => pattern?.test(stem) ?? true;
  return forms!.split(',').map((form, place) => ({
    wordClass,
    fits,
    place,
    ending: ending!,
    form: form.replace('¨', ''),
    mutates: form.startsWith('¨'),
  }));
}

/** Changes the last of the pairs' vowels, if it is near the end: "baum" to "bäum", "apfel" to "äpfel". */
function vowelChanger(pairs: [string, string][]): (stem: string) => string[] {
  if (pairs.length === 0) return () => [];
  const last = new RegExp(`(?:${pairs.map(([from]) => from).join('|')})(?=[^ ${pairs.flat().join('')}]{0,5}$)`);
  return (stem) => {
    const match = last.exec(stem);
    if (!match) return [];
    return pairs
      .filter(([from]) => from === match[0])
      .map(([from, to]) => stem.slice(0, match.index) + to + stem.slice(match.index + from.length));
  };
}

function finalsJoiner(pairs: [string, string][]): Grammar['join'] {
  const finals = new Map(pairs);
  const inners = new Map(pairs.map(([inner, final]) => [final, inner]));
  return (stem, ending) => {
    const letter = (ending ? inners : finals).get(stem.slice(-1));
    return (letter ? stem.slice(0, -1) + letter : stem) + ending;
  };
}

function itemsOf(list = ''): string[] {
  return list.split(/\s+/).filter(Boolean);
}

function pairsOf(list?: string): [string, string][] {
  return itemsOf(list).map((pair) => pair.split(':') as [string, string]);
}
