import type { Lexicon } from '../../../lexicon/types.ts';
import { formReader } from '../../../sources/lists/forms.ts';
import { buildGraph } from './build-graph.ts';
import type { ListGraph, Node } from './list-graph.ts';
import type { ListModel } from './model.ts';
import { type Propagation, propagate } from './propagate.ts';
import type { LanguageSearch } from './search.ts';
import { type SettledSeed, settleSeeds } from './settle-seeds.ts';
import { WEIGHTS } from './weights.ts';

/** What one language's lists say so far. */
export interface ListAnalysis {
  search: LanguageSearch;
  model: ListModel;
  graph: ListGraph;
  seeds: SettledSeed[];
  /** Absent when the text lists none of the seeds. */
  propagation: Propagation | undefined;
}

export function analyseLists(search: LanguageSearch, lexicon: Lexicon, model = WEIGHTS): ListAnalysis {
  const graph = buildGraph(search, formReader(lexicon, search.language));
  const seeds = settleSeeds(search, graph);
  const listed = (words: string[]): Node[] =>
    words.flatMap((word) => graph.find(word) ?? []).filter((node) => node.mentions.length > 0);
  const anchors = new Set([
    ...seeds.flatMap(({ node, outlier }) => (node && !outlier ? node : [])),
    ...listed(search.accepted),
  ]);
  const prior = new Map(
    search.prior?.flatMap(({ term, probability }) => listed([term]).map((node) => [node, probability])),
  );
  const given = { seeds: [...anchors], barred: listed(search.barred), rejected: listed(search.rejected), prior };
  return { search, model, graph, seeds, propagation: anchors.size > 0 ? propagate(graph, given, model) : undefined };
}
