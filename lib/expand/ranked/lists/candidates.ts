import type { ListGraph, Node } from './list-graph.ts';
import { bestFirst, type Propagation, type Scored } from './propagate.ts';
import { candidateSignals, spellingSignals } from './signals.ts';
import { traitsOf, usageOf } from './traits.ts';
import { CANDIDATE, weigh } from './weights.ts';

/** A term that co-occurs with members less than this is no candidate. */
const FAINT = 0.03;
/** How many terms are looked up as words for each candidate that is wanted. */
const SHORTLIST = 3;

/** The terms not yet probed that are likeliest to be members, best first: `wanted` of them and more, if there are. */
export function bestCandidates(graph: ListGraph, propagation: Propagation, wanted: number): Scored[] {
  const { support, capital } = propagation;
  const candidates: { term: number; rough: number }[] = [];
  for (let term = graph.terms.probes.length; term < graph.terms.count; term++) {
    if (support.mass[term]! < FAINT) continue;
    const usage = usageOf(term, graph);
    const listed = weigh(candidateSignals(term, usage, graph, support), CANDIDATE);
    candidates.push({ term, rough: listed + CANDIDATE.otherCase * Math.abs((usage.capital ?? capital) - capital) });
  }
  const shortlist = candidates.sort((a, b) => b.rough - a.rough).slice(0, SHORTLIST * wanted);
  return bestFirst(shortlist.map(({ term }) => scoreCandidate(graph.nodeAt(term), graph, propagation)));
}

export function scoreCandidate(node: Node, graph: ListGraph, { support, capital }: Propagation): Scored {
  const traits = traitsOf(node, graph);
  const signals = {
    ...candidateSignals(node.index, traits, graph, support),
    ...spellingSignals(node, traits, capital, support),
  };
  return { node, signals, score: weigh(signals, CANDIDATE) };
}
