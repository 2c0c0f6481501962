import { CUT } from '../../../sources/lists/items.ts';
import { logistic } from '../../model/statistics.ts';
import { anchorsOf, describeProbed, type Probed } from './likeness.ts';
import type { ListGraph, Node } from './list-graph.ts';
import { type ListModel, weigh } from './model.ts';
import { bestFirst, type Scored, scored, scoreProbed } from './signals.ts';
import { mean } from './statistics.ts';
import { measureSupport, type Support } from './support.ts';

export interface Propagation {
  /** The probed terms but the seeds, best first. */
  ranking: Scored[];
  probed: Map<Node, Probed>;
  support: Support;
}

interface Given {
  seeds: Node[];
  barred: Node[];
  rejected: Node[];
  prior: Map<Node, number>;
}

const PASSES = 2;

/**
 * Ranks the probed terms. Belief starts with those most like the seeds, and each pass scores every term by what it
 * co-occurs with under the last pass's belief. Nothing is admitted for good, so an early error cannot drift on.
 */
export function propagate(graph: ListGraph, { seeds, barred, rejected, prior }: Given, model: ListModel): Propagation {
  const anchors = anchorsOf(graph, seeds, barred);
  const probed = describeProbed(graph, anchors);
  const closed = new Set([...seeds, ...barred, ...rejected]);
  const open = probed.filter(({ node }) => !closed.has(node) && !isFragment(node, graph));
  let ranking = bestFirst(open.map(({ node, signals }) => scored(node, [signals], model.first)));
  for (let pass = 1; ; pass++) {
    const belief = new Float64Array(graph.terms.count);
    const top = topScore(ranking);
    for (const [place, { node, score }] of ranking.entries()) {
      const own = logistic(weigh(placeSignals(score, top, place), model.belief));
      belief[node.index] = (own + (prior.get(node) ?? own)) / 2;
    }
    for (const { index } of seeds) belief[index] = 1;
    const support = measureSupport(graph, probed, anchors, belief);
    ranking = bestFirst(open.map((term) => scoreProbed(term, graph, support, model)));
    if (pass === PASSES) return { ranking, probed: new Map(probed.map((term) => [term.node, term])), support };
  }
}

/** Where a score stands in its ranking. */
export function placeSignals(score: number, top: number, place: number) {
  return { base: 1, score, behind: score - top, place: Math.log(place + 10) };
}

/** The score of a sure member, given a ranking. */
export function topScore(ranking: { score: number }[]): number {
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
