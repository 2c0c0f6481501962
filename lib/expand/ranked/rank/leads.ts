import { bestFirst, type Growth, type Scored } from './grow.ts';
import type { ListGraph } from './list-graph.ts';
import { leadSignals, spellingSignals } from './signals.ts';
import { traitsOf, type Usage, usageOf } from './traits.ts';
import { LEAD, weigh } from './weights.ts';

/** A term with less of the members' company than this is no lead. */
const FAINT = 0.03;
/** How many terms are looked up as words for each lead that is wanted. */
const SHORTLIST = 3;

/** The terms not yet probed that are likeliest to be members, best first: `wanted` of them and more, if there are. */
export function findLeads(graph: ListGraph, { support, capital }: Growth, wanted: number): Scored[] {
  const candidates: { term: number; usage: Usage; listed: number; rough: number }[] = [];
  for (let term = graph.terms.probes.length; term < graph.terms.count; term++) {
    if (support.mass[term]! < FAINT) continue;
    const usage = usageOf(term, graph);
    const listed = weigh(leadSignals(term, usage, graph, support), LEAD);
    candidates.push({
      term,
      usage,
      listed,
      rough: listed + LEAD.otherCase * Math.abs((usage.capital ?? capital) - capital),
    });
  }
  const shortlist = candidates.sort((a, b) => b.rough - a.rough).slice(0, SHORTLIST * wanted);
  return bestFirst(
    shortlist.map(({ term, usage, listed }) => {
      const node = graph.nodeAt(term);
      return {
        node,
        score: listed + weigh(spellingSignals(node, traitsOf(node, graph, usage), capital, support), LEAD),
      };
    }),
  );
}
