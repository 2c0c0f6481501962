import type { ListAnalysis } from '../../lib/expand/ranked/lists/analysis.ts';
import type { Node } from '../../lib/expand/ranked/lists/list-graph.ts';
import { calibrate } from '../../lib/expand/ranked/lists/odds.ts';
import { spellingOf } from '../../lib/expand/ranked/lists/spelling.ts';
import type { Lexicon } from '../../lib/lexicon/types.ts';
import { formReader } from '../../lib/sources/lists/forms.ts';
import { isMember } from '../concepts.ts';
import type { Row } from './regression.ts';
import type { Trial } from './trials.ts';

/** The terms that an analysis ranks, with their signals and labels. */
export interface Examples {
  probed: Row[];
  unprobed: Row[];
  concept: Record<string, number>;
}

export function examplesOf(analysis: ListAnalysis, trial: Trial, lexicon: Lexicon): Examples {
  const examples: Examples = { probed: [], unprobed: [], concept: {} };
  if (!analysis.propagation) return examples;
  const { judged, concept } = calibrate(analysis, analysis.propagation);
  for (const { node, signals } of judged)
    examples[node.probe ? 'probed' : 'unprobed'].push({ signals, member: isRight(node, analysis, trial, lexicon) });
  return { ...examples, concept };
}

function isRight(node: Node, analysis: ListAnalysis, { concept, language }: Trial, lexicon: Lexicon): boolean {
  const { term, forms } = spellingOf(node, analysis, formReader(lexicon, language));
  return [term, ...forms.slice(0, 2)].some((spelling) => isMember(spelling, concept, language));
}
