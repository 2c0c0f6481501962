import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ListModel, type Weights, weigh } from '../../lib/expand/ranked/lists/model.ts';
import { placeSignals, topScore } from '../../lib/expand/ranked/lists/propagate.ts';
import { mean } from '../../lib/expand/ranked/lists/statistics.ts';
import { WEIGHTS } from '../../lib/expand/ranked/lists/weights.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { openLocalSearch } from '../../lib/sources/corpus/local-search.ts';
import { HELD_OUT, readTrainingConcepts } from '../concepts.ts';
import { type Examples, examplesOf } from './examples.ts';
import { fitLogistic, type Row } from './regression.ts';
import { mineTrial, type Sources, TEXTS, type Trial, trialsOf } from './trials.ts';

const FILE = new URL('../../lib/expand/ranked/lists/weights.ts', import.meta.url);
const PENALTIES = [10, 100];
const FIRST_PLACES = 20;

interface Mined {
  trial: Trial;
  last: Examples;
  /** After an earlier round, when the unprobed terms still hold most members. */
  early: Examples;
}

/**
 * Mines the training concepts in the corpora of `home`, fits the weights of list mining, and writes them to the
 * library. Mining depends on the weights, so each iteration starts from the last, and the first from the library's.
 * A process that has loaded the library goes on with the old weights.
 */
export async function fitLists(home: string, { iterations = 1, log = console.log } = {}): Promise<ListModel> {
  const empty = mkdtempSync(join(tmpdir(), 'wordkin-'));
  const sources = { lexicon: openLexicon(), corpora: openLocalSearch(home), definitions: openLocalSearch(empty) };
  const concepts = readTrainingConcepts().filter(({ fold }) => fold !== HELD_OUT);
  let model = WEIGHTS;
  try {
    for (let iteration = 0; iteration < iterations; iteration++)
      model = fitModel(await mineAll(trialsOf(concepts), sources, model), log);
  } finally {
    sources.corpora.close();
    sources.definitions.close();
    rmSync(empty, { recursive: true });
  }
  writeFileSync(FILE, sourceOf(model));
  return model;
}

async function mineAll(trials: Trial[], sources: Sources, model: ListModel): Promise<Mined[]> {
  const mined: Mined[] = [];
  for (const trial of trials) {
    const analyses = await mineTrial(trial, sources, model);
    const last = examplesOf(analyses.at(-1)!, trial, sources.lexicon);
    const earlier = trial.text === 'whole' && analyses[trial.luck % 3];
    mined.push({ trial, last, early: earlier ? examplesOf(earlier, trial, sources.lexicon) : last });
  }
  return mined;
}

function fitModel(mined: Mined[], log: (line: string) => void): ListModel {
  /** Takes the penalty that ranks unseen concepts best. */
  const ranker = (name: string, rowsOf: (one: Mined) => Row[]): Weights => {
    const halfOf = ({ trial }: Mined): number => trial.concept.fold % 2;
    const tried = PENALTIES.map((penalty) => {
      const fitted = [0, 1].map((half) =>
        fitLogistic(mined.filter((one) => halfOf(one) !== half).map(rowsOf), penalty, true),
      );
      const right = mined.map(
        (one) =>
          ranked(rowsOf(one), fitted[halfOf(one)]!)
            .slice(0, FIRST_PLACES)
            .filter(({ member }) => member).length,
      );
      return { penalty, right };
    });
    const { penalty, right } = tried.sort((a, b) => mean(b.right) - mean(a.right))[0]!;
    const figures = TEXTS.map(
      (text) => `${text} ${mean(right.filter((_, at) => mined[at]!.trial.text === text)).toFixed(2)}`,
    );
    log(`${name}: penalty ${penalty}; members in the first ${FIRST_PLACES}, cross-validated: ${figures.join(', ')}`);
    return fitLogistic(mined.map(rowsOf), penalty, true);
  };
  const probed = ranker('probed', ({ last }) => last.probed);
  const unprobed = ranker('unprobed', ({ early }) => early.unprobed);
  const beliefFree = mined.map(({ last }) =>
    last.probed.map(({ signals, member }) => ({ signals: signals.slice(0, 1), member })),
  );

  const odds = (kind: 'probed' | 'unprobed', weights: Weights): Weights =>
    fitLogistic(
      mined.map(({ last }) =>
        placed(last[kind], weights).map(({ signals, member }) => ({ signals: [signals, last.concept], member })),
      ),
      1,
      false,
    );
  // Belief is relative: it supposes that the lists are the concept's, so it is fitted where the best terms are members.
  const borneOut = mined
    .map(({ last }) => placed(last.probed, probed))
    .filter((rows) => rows.length > FIRST_PLACES && rows.slice(0, 5).filter(({ member }) => member).length >= 3);
  const belief = borneOut.map((rows) =>
    rows.map(({ signals: { score, ...relative }, member }) => ({ signals: [relative], member })),
  );
  return {
    first: fitLogistic(beliefFree, PENALTIES[0]!, true),
    probed,
    unprobed,
    belief: fitLogistic(belief, 1, false),
    probedOdds: odds('probed', probed),
    unprobedOdds: odds('unprobed', unprobed),
  };
}

function ranked(rows: Row[], weights: Weights): { score: number; member: boolean }[] {
  return rows
    .map(({ signals, member }) => ({ score: signals.reduce((sum, group) => sum + weigh(group, weights), 0), member }))
    .sort((a, b) => b.score - a.score);
}

function placed(rows: Row[], weights: Weights) {
  const ranking = ranked(rows, weights);
  const top = topScore(ranking);
  return ranking.map(({ score, member }, place) => ({ signals: placeSignals(score, top, place), member }));
}

function sourceOf(model: ListModel): string {
  return `// Written by training/lists/fit.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: the numbers are fitted
import type { ListModel } from './model.ts';

// biome-ignore format: a line for each regression
export const WEIGHTS: ListModel = {
${Object.entries(model)
  .map(([name, weights]) => `  ${name}: ${JSON.stringify(weights)},`)
  .join('\n')}
};
`;
}

if (process.argv[1] === import.meta.filename) await fitLists(process.argv[2]!);
