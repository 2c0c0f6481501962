import type { FormReader } from '../../../sources/lists/forms.ts';
import { isCapitalised } from '../../../text/characters.ts';
import { fold } from '../../../text/fold.ts';
import type { ListGraph, Node } from './list-graph.ts';
import type { Propagation } from './propagate.ts';

export interface Spelling {
  term: string;
  /** Every spelling seen, commonest first. */
  forms: string[];
}

/** A term's dictionary form in the case that the text gives it. A word that the lexicon lacks takes its plainest form. */
export function spellingOf(
  node: Node,
  { graph, propagation }: { graph: ListGraph; propagation: Propagation | undefined },
  { vocabulary, language, isNoun }: FormReader,
): Spelling {
  const forms = formsOf(node, graph);
  const usual = forms[0] ?? node.form.text;
  const keyOf = (text: string): string => fold(text, language.code);

  if (node.form.term) {
    // "Scissors" and "jeans" are entries of their own, and a text that never writes the singular means them.
    const onlyInflected = node.mentions.length >= 6 && forms.every((form) => keyOf(form) !== node.key);
    const own = onlyInflected
      ? vocabulary.find(usual).filter(({ senses }) => senses[0]!.weight > 0.9 && isNoun(senses[0]!.sense))
      : [];
    const entries = own.length > 0 ? own : vocabulary.find(node.key);
    // Among common nouns, "turkey" is meant however often the text names the country.
    const common =
      (propagation?.support.anchors.capital ?? 1) < 0.3 ? entries.find(({ term }) => !isCapitalised(term)) : undefined;
    const entry =
      common ??
      entries.find(({ term }) => term === usual) ??
      entries.find(({ term }) => isCapitalised(term) === isCapitalised(usual));
    const term = (entry ?? entries[0])?.term ?? node.form.term;
    // The text writes a name where the lexicon has only the common word: "Ruby", "Swift".
    const named = !entry && !language.capitalNouns && keyOf(usual) === node.key && node.mentions.length >= 2;
    return { term: named ? usual : term, forms };
  }

  const bases = vocabulary.guessUninflected(usual);
  const plain = forms.find((form) => bases.includes(keyOf(form)));
  const elsewhere = plain ? undefined : bases.map((key) => graph.byKey(key)).find((other) => other && !other.form.term);
  return {
    term:
      plain ??
      elsewhere?.form.text ??
      (isCapitalised(usual) ? undefined : byLastWord(usual)) ??
      byCompound(usual) ??
      usual,
    forms,
  };

  /** "Harlequin ducks" has a known last word. */
  function byLastWord(text: string): string | undefined {
    const space = text.lastIndexOf(' ');
    if (space < 0 || language.code !== 'en') return undefined;
    const last = text.slice(space + 1);
    const [base] = vocabulary.find(last).length > 0 ? [] : vocabulary.findUninflected(last);
    return base && `${text.slice(0, space)} ${base.term}`;
  }

  /** "Tweedjacken" ends in a known word. */
  function byCompound(text: string): string | undefined {
    if (!language.capitalNouns || text.includes(' ')) return undefined;
    for (let at = 3; at <= text.length - 4; at++) {
      const ending = text.slice(at);
      if (vocabulary.find(ending).some(({ term }) => isCapitalised(term))) return undefined;
      const base = vocabulary.findUninflected(ending).find(({ term }) => isCapitalised(term));
      if (base) return text.slice(0, at) + (text[at - 1] === '-' ? base.term : base.term.toLowerCase());
    }
    return undefined;
  }
}

/** Commonest first. A sentence's first word says little of its usual case. */
function formsOf(node: Node, graph: ListGraph): string[] {
  const { mentions, records } = graph;
  const seen = new Map<number, { mention: number; weight: number }>();
  for (const mention of node.mentions) {
    const word = mentions.word[mention]!;
    const weight = records.opensSentence(word) ? 0.1 : 1;
    const earlier = seen.get(records.spellingHash(word));
    if (earlier) earlier.weight += weight;
    else seen.set(records.spellingHash(word), { mention, weight });
  }
  return [...seen.values()].sort((a, b) => b.weight - a.weight).map(({ mention }) => graph.spelling(mention));
}
