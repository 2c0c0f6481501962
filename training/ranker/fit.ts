import { writeFileSync } from 'node:fs';
import { obtain } from '../../lib/common/obtain.ts';
import { possibleGlosses } from '../../lib/expand/glosses.ts';
import { CUTOFF, model, type RankerModel } from '../../lib/expand/model/index.ts';
import { type Features, type StoredTrees, Trees } from '../../lib/expand/model/trees.ts';
import { Context } from '../../lib/expand/ranked/context.ts';
import { analyseLists, type ListAnalysis } from '../../lib/expand/ranked/lists/index.ts';
import { rankMeanings } from '../../lib/expand/ranked/members/meanings.ts';
import { proposedTerms } from '../../lib/expand/ranked/proposals/read.ts';
import { rank } from '../../lib/expand/ranked/ranking.ts';
import { understand } from '../../lib/expand/ranked/seeds/senses.ts';
import { rankTranslations } from '../../lib/expand/ranked/seeds/translations.ts';
import type { RankedState } from '../../lib/expand/ranked/state.ts';
import type { Job } from '../../lib/expand/types.ts';
import type { Lexicon } from '../../lib/lexicon/types.ts';
import { boost, type Settings } from './boost.ts';
import { Dataset } from './dataset.ts';
import { type Judged, listFigures, shown } from './figures.ts';
import { inStep, isRightMeaning, isRightTerm, isRightTranslation, placesOf, rightSenses } from './labels.ts';
import type { Trial } from './trials.ts';

export interface Run {
  trial: Trial;
  job: Job<RankedState>;
  /** For jargon: the one that lacks it. The labels come from the whole one. */
  lexicon?: Lexicon;
}

type Name = keyof RankerModel<unknown>;
type Add = (features: Features, label: boolean) => void;

const FILE = new URL('../../data/ranker.json', import.meta.url);
const USUAL = { rows: 0.6, columns: 0.35, falling: /^feedback\./ };
export const SETTINGS: Record<Name, Settings> = {
  sense: { ...USUAL, trees: 160, leaves: 16, rate: 0.08, penalty: 10, leastWeight: 4 },
  translation: { ...USUAL, trees: 160, leaves: 12, rate: 0.06, penalty: 8, leastWeight: 3 },
  meaning: { ...USUAL, rows: 0.4, trees: 120, leaves: 20, rate: 0.12, penalty: 30, leastWeight: 15 },
  term: { ...USUAL, rows: 0.5, trees: 320, leaves: 24, rate: 0.06, penalty: 40, leastWeight: 20 },
  gloss: { ...USUAL, columns: 0.7, trees: 40, leaves: 8, rate: 0.15, penalty: 10, leastWeight: 8 },
  proposal: { ...USUAL, columns: 0.6, trees: 140, leaves: 12, rate: 0.08, penalty: 15, leastWeight: 8 },
};
/** Few trials have strays among their seeds, and so each counts this many times. */
const STRAY_WEIGHT = 2;

/**
 * Fits the models in turn, since each reads what those before it give. It reads that from a copy fitted on the
 * other half of the concepts, as a model is surer of its own training data than it will be of a user's.
 */
export function fitRanker(runs: Run[], lexicon: Lexicon): void {
  const analyses = runs.map(({ job, lexicon: seen = lexicon }): ListAnalysis[] =>
    job.state.searches.map((search) => analyseLists(search, seen)),
  );
  const halfOf = (run: number): number => runs[run]!.trial.concept.fold % 2;
  const halves: Partial<Record<Name, Trees>>[] = [{}, {}];
  const stored = {} as RankerModel<StoredTrees>;

  const fit = (name: Name, examples: (trial: Trial, context: Context, add: Add) => void): Judged[][] => {
    const data = new Dataset();
    for (const [run, { trial, job, lexicon: seen = lexicon }] of runs.entries()) {
      if (trial.twist === 'jargon' && name !== 'term') continue;
      Object.assign(model(), halves[halfOf(run)]);
      examples(trial, new Context(job, analyses[run]!, seen), (features, label) => data.add(features, label, run));
    }
    for (const half of [0, 1])
      halves[half]![name] = new Trees(
        boost(
          data,
          data.where((run) => halfOf(run) !== half),
          SETTINGS[name],
        ),
      );
    stored[name] = boost(
      data,
      data.where(() => true),
      SETTINGS[name],
    );

    const judged = runs.map((): Judged[] => []);
    let loss = 0;
    for (const [row, run] of data.runs.entries()) {
      const [confidence, right] = [halves[halfOf(run)]![name]!.probabilityOf(data.rows[row]!), data.labels[row] === 1];
      judged[run]!.push({ confidence, right });
      loss -= Math.log(right ? confidence : 1 - confidence);
    }
    console.log(
      `${name}: ${data.rows.length} rows, ${data.names.length} features, cross-validated loss ${(loss / runs.length).toFixed(3)} a request`,
    );
    return judged.map((list) => list.sort((a, b) => b.confidence - a.confidence));
  };

  fit('sense', ({ concept, places, strays, twist }, context, add) => {
    for (const [seed, { choices }] of understand(context).seeds.entries()) {
      const labels = seed >= places.length || twist === 'unrelated' ? [] : rightSenses(choices, concept, lexicon);
      for (let copy = 0; copy < (strays ? STRAY_WEIGHT : 1); copy++) {
        for (const [at, { features }] of choices.entries()) for (const pass of features) add(pass, labels[at] ?? false);
      }
    }
  });
  fit('translation', ({ concept, places, strays = [] }, context, add) => {
    const origins = [...places.map((place) => ({ concept, place })), ...strays];
    for (const [seed, offered] of rankTranslations(understand(context), context).entries()) {
      for (const translation of offered) {
        const right = isRightTranslation(translation, origins[seed]!, context.from, context.to);
        if (right !== undefined) add(translation.features, right);
      }
    }
  });
  fit('meaning', ({ concept, twist, luck }, context, add) => {
    // Much the same meanings come up in every request for a concept.
    if ((luck % 2 && context.vectors) || proposedTerms(context)) return;
    for (const { meaning, features } of rankMeanings(understand(context), context).meanings) {
      add(features, twist !== 'unrelated' && isRightMeaning(meaning, concept, lexicon));
    }
  });
  const plain = fit('term', ({ concept, twist }, context, add) => {
    // These terms were not all found by the other evidence, and would teach it to trust what it has never seen.
    if (proposedTerms(context)) return;
    for (const { term, features } of rank(context).terms)
      add(features, twist !== 'unrelated' && isRightTerm(term, concept, context.to, lexicon));
  });
  const weighed = fit('proposal', ({ concept }, context, add) => {
    for (const { term, weighed } of proposedTerms(context) ? rank(context).terms : []) {
      if (weighed) add(weighed.features, isRightTerm(term, concept, context.to, lexicon));
    }
  });
  fit('gloss', ({ concept, text, twist, luck }, context, add) => {
    const { from, to } = context;
    if (text !== 'none' || twist || luck % 3 || from === to || !inStep(from, to)) return;
    const terms = rank(context).terms.filter(
      ({ term, meaning }) => placesOf(term, concept, to).length > 0 && meaning! < lexicon.senses.count,
    );
    // Only the paper's method has terms without a sense.
    const glossed = terms.map(({ term, meaning }) => ({ term, sense: luck % 2 ? meaning : undefined }));
    for (const [at, possible] of possibleGlosses(glossed, from, to, lexicon).entries()) {
      const places = placesOf(terms[at]!.term, concept, to);
      for (const { word, features } of possible)
        add(
          features,
          placesOf(word, concept, from).some((place) => places.includes(place)),
        );
    }
  });
  const lists = plain.map((list, run) => [...list, ...weighed[run]!]);

  const settingOf = ({ request, text, twist }: Trial): string =>
    `${request.evidence.join()} on ${text}${twist ? `, ${twist}` : ''}`;
  const settings = new Map<string, Judged[][]>();
  for (const [run, list] of lists.entries()) obtain(settings, settingOf(runs[run]!.trial), () => []).push(list);
  for (const [setting, some] of settings)
    console.log(`${setting} (${some.length}): ${shown(listFigures(some, CUTOFF))}`);
  writeFileSync(FILE, `${JSON.stringify(stored)}\n`);
}
