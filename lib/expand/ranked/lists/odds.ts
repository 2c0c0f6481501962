import type { ListAnalysis } from './analysis.ts';
import { bestCandidates } from './candidates.ts';
import { weigh } from './model.ts';
import { type Propagation, placeSignals, topScore } from './propagate.ts';
import type { Scored } from './signals.ts';
import { mean } from './statistics.ts';
import { purityOf } from './support.ts';

/** The unprobed terms that are ranked in full, unless more are asked for. */
const UNPROBED = 150;

export interface Judged extends Scored {
  logOdds: number;
}

/** Turns scores, which only order the terms of one concept, into odds that hold across concepts. */
export function calibrate(analysis: ListAnalysis, propagation: Propagation, most = 0) {
  const { graph, model } = analysis;
  const { ranking, support } = propagation;
  const candidates = bestCandidates(graph, support, model, Math.max(UNPROBED, most - ranking.length) / 3);
  const concept = conceptSignals(analysis, propagation);
  const judge = (scored: Scored): Judged => {
    const { node, score } = scored;
    const [peers, weights] = node.probe ? [ranking, model.probedOdds] : [candidates, model.unprobedOdds];
    const place = peers.findLastIndex((peer) => peer.score > score) + 1;
    const logOdds = weigh(placeSignals(score, topScore(peers), place), weights) + weigh(concept, weights);
    return { ...scored, logOdds };
  };
  return { concept, judge, judged: [...ranking, ...candidates].map(judge).sort((a, b) => b.logOdds - a.logOdds) };
}

function conceptSignals({ search, graph, seeds }: ListAnalysis, { ranking, support }: Propagation) {
  const usual = mean(ranking.slice(0, 20).map(({ node }) => purityOf(node.index, graph, support)));
  const anchors = seeds.flatMap(({ node, outlier }) => (node && !outlier ? node : []));
  // A list that some well-listed seeds take no part in is another concept's, reached through one ambiguous seed.
  const parts = anchors
    .filter(({ sampled }) => sampled >= 3)
    .map(({ index }) => Math.min(1, purityOf(index, graph, support) / (0.25 * usual + 0.001)));
  return {
    strength: Math.log(usual + 0.02),
    // Lists that hold one seed of three cannot say which of its senses or classes was meant.
    seedsListed: seeds.filter(({ related }) => related).length / seeds.length,
    seedsTakePart: parts.length > 0 ? mean(parts) : 1,
    seedCount: Math.log(anchors.length || 1),
    probedTerms: Math.log(ranking.length + 1),
    capitals: support.anchors.capital,
    embedded: Number(search.corpus.embedded),
  };
}
