import { CUT } from '../../../sources/lists/items.ts';
import type { ListGraph, Node } from './list-graph.ts';
import { describeProbed, type Probed } from './probed.ts';
import { memberSignals, spellingSignals } from './signals.ts';
import { logistic, mean } from './statistics.ts';
import { measureSupport, purityOf, type Support } from './support.ts';
import { traitsOf } from './traits.ts';
import { MEMBER, weigh } from './weights.ts';

export interface Scored {
  node: Node;
  signals: Record<string, number>;
  score: number;
}

export interface Propagation {
  /** The probed terms but the seeds, best first. */
  ranking: Scored[];
  probed: Map<Node, Probed>;
  support: Support;
  /** The seeds' share of capitals. */
  capital: number;
  /** How far each label names all the seeds. */
  seedLabels: Float64Array;
}

interface Given {
  seeds: Node[];
  barred: Node[];
  rejected: Node[];
  prior: Map<Node, number>;
}

const PASSES = 3;

/**
 * Ranks the probed terms. Belief starts with those most like all the seeds, and each pass scores every term by
 * what it co-occurs with under the last pass's belief. Nothing is admitted for good, so an early error cannot drift on.
 */
export function propagate(graph: ListGraph, { seeds, barred, rejected, prior }: Given): Propagation {
  const { probed, seedLabels } = describeProbed(graph, seeds, barred);
  const closed = new Set([...seeds, ...barred, ...rejected]);
  const open = probed.filter(({ node }) => !closed.has(node) && !isFragment(node, graph));
  const capital = mean(seeds.map((node) => traitsOf(node, graph).capital));
  const rank = (score: (term: Probed) => number): Scored[] =>
    bestFirst(open.map((term) => ({ node: term.node, signals: {}, score: score(term) })));
  const beliefIn = (ranking: Scored[], trust: (score: number, place: number) => number): Float64Array => {
    const belief = new Float64Array(graph.terms.count);
    for (const [place, { node, score }] of ranking.entries()) belief[node.index] = trust(score, place);
    for (const [{ index }, probability] of prior)
      if (belief[index]! > 0) belief[index] = (belief[index]! + probability) / 2;
    for (const { index } of seeds) belief[index] = 1;
    return belief;
  };

  const nearest = rank(
    ({ likeAll, seedLabel, traits }) => likeAll + seedLabel - 1.5 * Math.abs(traits.capital - capital),
  );
  let belief = beliefIn(nearest, (_, place) => 0.8 / (1 + (place / 10) ** 2));
  for (let pass = 1; ; pass++) {
    const support = measureSupport(graph, probed, seeds, belief);
    const ranking = bestFirst(open.map((term) => scoreProbed(term, graph, { support, capital })));
    if (pass === PASSES)
      return { ranking, probed: new Map(probed.map((term) => [term.node, term])), support, capital, seedLabels };

    const top = topScore(ranking);
    belief = beliefIn(ranking, (score, place) => logistic(score - top + 2.5) / (1 + place / 55));
    // A member with another common sense, such as "bass" among fish, vouches for its neighbours less.
    const usual = mean(ranking.slice(0, 15).map(({ node }) => purityOf(node, support)));
    for (const { node } of probed)
      belief[node.index]! *= Math.min(1, (purityOf(node, support) + 0.01) / (usual + 0.01)) ** 0.5;
  }
}

export function scoreProbed(
  term: Probed,
  graph: ListGraph,
  { support, capital }: Pick<Propagation, 'support' | 'capital'>,
): Scored {
  const signals = Object.assign(
    memberSignals(term, graph, support),
    spellingSignals(term.node, term.traits, capital, support),
  );
  return { node: term.node, signals, score: weigh(signals, MEMBER) };
}

/** The score of a sure member of this concept. */
export function topScore(ranking: Scored[]): number {
  return mean(ranking.slice(0, 5).map(({ score }) => score));
}

/** The text has it only inside longer terms, as "terre" in "pomme de terre". */
function isFragment({ key, probe, sampled, mentions }: Node, graph: ListGraph): boolean {
  // No search engine can sample "C++".
  if (sampled === 0 && probe!.answered!.snippets >= 5 && !/[+#]/.test(key)) return true;
  if (mentions.some((mention) => graph.records.standing(graph.mentions.word[mention]!) !== CUT)) return false;
  // At the edge of a list, a phrase that no dictionary has is cut down to one of its words.
  const holds = (phrase: string): boolean => (graph.language.unspaced ? phrase : phrase.split(' ')).includes(key);
  return graph.terms.probes.some((other, term) => other.key !== key && holds(other.key) && graph.terms.seen[term]! > 0);
}

export function bestFirst(scored: Scored[]): Scored[] {
  return scored.sort((a, b) => b.score - a.score);
}
