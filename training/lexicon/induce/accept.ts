import { fileURLToPath } from 'node:url';
import { linesOf } from '../wordnet.ts';
import { fitChance } from './logistic.ts';
import type { Proposal } from './propose.ts';

const LEAST_CHANCE = 0.75;
const FOLDS = 10;

/**
 * New words are rarer than entries, and their meanings are more often missing, so a model of entries is too sure of
 * them. A second model is fitted to a labelled sample of the proposals, and only what it finds likely is kept.
 */
export function accept(proposals: Proposal[]): (Proposal & { chance: number })[] {
  const rows = linesOf(fileURLToPath(new URL('labels.tsv', import.meta.url))).map((line) => line.split('\t'));
  const labels = new Map(rows.map(([language, key, sense, , label]) => [[language, key, sense].join(), label]));
  const examples = proposals.flatMap(({ language, key, sense, features }) => {
    const label = labels.get([language, key, sense].join());
    return label ? { features, right: label === 'right' } : [];
  });
  const kept = Array.from({ length: FOLDS }, (_, fold) => {
    const chanceOf = fitChance(examples.filter((_, place) => place % FOLDS !== fold));
    return examples.filter(({ features }, place) => place % FOLDS === fold && chanceOf(features) >= LEAST_CHANCE);
  }).flat();
  const right = kept.filter((example) => example.right).length;
  console.log(`Cross-validation keeps ${kept.length} of ${examples.length} labelled links, and ${right} are right`);
  const chanceOf = fitChance(examples);
  return proposals
    .map((proposal) => ({ ...proposal, chance: chanceOf(proposal.features) }))
    .filter(({ chance }) => chance >= LEAST_CHANCE);
}
