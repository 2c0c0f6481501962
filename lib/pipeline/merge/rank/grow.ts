import type { ListGraph, Node } from './list-graph.ts';
import { describeProbed, type Probed } from './probed.ts';
import { leadSignals, memberSignals, spellingSignals } from './signals.ts';
import { logistic, mean } from './statistics.ts';
import { measureSupport, purityOf, type Support } from './support.ts';
import { traitsOf } from './traits.ts';
import { LEAD, MEMBER, weigh } from './weights.ts';

export interface Scored {
  node: Node;
  score: number;
}

export interface Growth {
  /** The probed terms but the seeds, best first. */
  ranking: Scored[];
  support: Support;
  /** The seeds' share of capitals. */
  capital: number;
  /** How far each label names all the seeds. */
  seedLabels: Float64Array;
}

const PASSES = 3;

/**
 * Ranks the probed terms. Belief starts with those most like all the seeds, and each pass scores every term by the
 * company that it keeps under the last pass's belief. Nothing is admitted for good, so an early error cannot drift on.
 */
export function grow(graph: ListGraph, seeds: Node[], barred: Node[], rejected: Node[]): Growth {
  const { probed, seedLabels } = describeProbed(graph, seeds, barred);
  const closed = new Set([...seeds, ...barred, ...rejected]);
  const open = probed.filter(({ node }) => !closed.has(node) && !isFragment(node));
  const capital = mean(seeds.map((node) => traitsOf(node, graph).capital));
  const rank = (score: (term: Probed) => number): Scored[] =>
    bestFirst(open.map((term) => ({ node: term.node, score: score(term) })));
  const beliefIn = (ranking: Scored[], trust: (score: number, place: number) => number): Float64Array => {
    const belief = new Float64Array(graph.nodes.length);
    for (const [place, { node, score }] of ranking.entries()) belief[node.index] = trust(score, place);
    for (const { index } of seeds) belief[index] = 1;
    return belief;
  };

  const nearest = rank(
    ({ likeAll, seedLabel, traits }) => likeAll + seedLabel - 1.5 * Math.abs(traits.capital - capital),
  );
  let belief = beliefIn(nearest, (_, place) => 0.8 / (1 + (place / 10) ** 2));
  for (let pass = 1; ; pass++) {
    const support = measureSupport(graph, probed, seeds, belief);
    const ranking = rank(
      (term) =>
        weigh(memberSignals(term, graph, support), MEMBER) +
        weigh(spellingSignals(term.node, term.traits, capital, support), MEMBER),
    );
    if (pass === PASSES) return { ranking, support, capital, seedLabels };

    const top = topScore(ranking);
    belief = beliefIn(ranking, (score, place) => logistic(score - top + 2.5) / (1 + place / 55));
    // A member with another common sense, such as "bass" among fish, vouches for its neighbours less.
    const usual = mean(ranking.slice(0, 15).map(({ node }) => purityOf(node, support)));
    for (const { node } of probed)
      belief[node.index]! *= Math.min(1, (purityOf(node, support) + 0.01) / (usual + 0.01)) ** 0.5;
  }
}

/** The terms not yet probed that are likeliest to be members, best first. */
export function findLeads(graph: ListGraph, { support, capital }: Growth): Scored[] {
  const leads: Scored[] = [];
  for (const node of graph.nodes) {
    if (node.probe || support.mass[node.index]! < 0.03) continue;
    const traits = traitsOf(node, graph);
    const score =
      weigh(leadSignals(node, traits, graph, support), LEAD) +
      weigh(spellingSignals(node, traits, capital, support), LEAD);
    leads.push({ node, score });
  }
  return bestFirst(leads);
}

/** The score of a sure member of this concept. */
export function topScore(ranking: Scored[]): number {
  return mean(ranking.slice(0, 5).map(({ score }) => score));
}

/** Its own sample shows it only inside longer terms, as "terre" in "pomme de terre". No index can sample "C++". */
function isFragment({ sampled, probe, key }: Node): boolean {
  return sampled === 0 && probe!.answered!.snippets >= 5 && !/[+#]/.test(key);
}

function bestFirst(scored: Scored[]): Scored[] {
  return scored.sort((a, b) => b.score - a.score);
}
