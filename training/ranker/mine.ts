import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Context } from '../../lib/expand/ranked/context.ts';
import { analyseLists } from '../../lib/expand/ranked/lists/index.ts';
import { nextRound } from '../../lib/expand/ranked/merge.ts';
import { type Ranking, rank } from '../../lib/expand/ranked/ranking.ts';
import type { RankedState } from '../../lib/expand/ranked/state.ts';
import { chooseSenses, count, mine, partition, translate } from '../../lib/expand/stages.ts';
import type { Job } from '../../lib/expand/types.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import type { Lexicon } from '../../lib/lexicon/types.ts';
import { openLocalSearch } from '../../lib/sources/corpus/local-search.ts';
import type { Exchange, Query, SearchSource } from '../../lib/sources/search/types.ts';
import { codeOf } from '../../lib/text/language.ts';
import type { TrainingConcept } from '../concepts.ts';
import { isRightTerm } from './labels.ts';
import { answerFor, glossaryFor } from './proposals.ts';
import { textFor } from './texts.ts';
import type { Trial } from './trials.ts';

export interface Run {
  trial: Trial;
  job: Job<RankedState>;
  /** For jargon: the lexicon that lacks it. */
  lexicon?: Lexicon;
}

export interface Sources {
  lexicon: Lexicon;
  concepts: TrainingConcept[];
  corpora: SearchSource;
  /** An empty home. */
  embedded: SearchSource;
}

export async function withSources(
  home: string,
  concepts: TrainingConcept[],
  use: (sources: Sources) => Promise<void>,
): Promise<void> {
  const empty = mkdtempSync(join(tmpdir(), 'wordkin-'));
  const [corpora, embedded] = [openLocalSearch(home), openLocalSearch(empty)];
  try {
    await use({ lexicon: openLexicon(), concepts, corpora, embedded });
  } finally {
    corpora.close();
    embedded.close();
    rmSync(empty, { recursive: true });
  }
}

/** Runs the stages up to the last ranking. */
export async function mineTrial(trial: Trial, sources: Sources): Promise<Job<RankedState>> {
  const { lexicon, concepts } = sources;
  const { twist, luck } = trial;
  const search = trial.text === 'none' ? sources.embedded : await textFor(trial, sources.corpora);
  const first =
    twist === 'feedback' || twist === 'llm' || twist === 'among' ? await firstRun(trial, sources) : undefined;
  const request = twist === 'feedback' ? withFeedback(trial, first!) : trial.request;
  const dictionaries = twist === 'glossary' ? [glossaryFor(trial, concepts)] : [];
  const start = await translate(request, { lexicon, dictionaries, search });
  if (twist === 'llm' || twist === 'among') {
    const nearMisses = errorsAmong(
      first!.ranking.terms.map(({ term }) => term),
      trial,
      lexicon,
    );
    const answer = answerFor(trial, { concepts, lexicon, nearMisses }, twist === 'among' && luck % 6 === 0);
    if (twist === 'llm') start.proposed = answer;
    else start.concept = { ...start.concept, among: answer.terms };
  }
  const ask = async (queries: Query[]): Promise<Exchange[]> =>
    (await search.answer(queries)).map((answer, at) => ({ query: queries[at]!, answer }));
  let job = chooseSenses(start, await ask(count(start, lexicon)), lexicon) as Job<RankedState>;
  for (;;) {
    const exchanges = await ask(mine(job, lexicon));
    job = { ...(partition(job, exchanges, lexicon).job as Job<RankedState>), rounds: job.rounds + 1 };
    const state = nextRound(
      job,
      job.state.searches.map((each) => analyseLists(each, lexicon)),
      lexicon,
    );
    if (!state) return job;
    job = { ...job, state };
  }
}

async function firstRun(trial: Trial, sources: Sources): Promise<{ context: Context; ranking: Ranking }> {
  const context = new Context(
    await mineTrial({ ...trial, text: 'none', twist: undefined }, sources),
    [],
    sources.lexicon,
  );
  return { context, ranking: rank(context) };
}

function errorsAmong(words: string[], { concept, request }: Trial, lexicon: Lexicon): string[] {
  return words.filter(
    (term) => !isRightTerm(term, concept, codeOf(request.to), lexicon) && !request.seeds.includes(term),
  );
}

/** Rules out what a user would: some errors of a first run, or else what lies near a wrong sense of a seed. */
function withFeedback(trial: Trial, { context, ranking }: Awaited<ReturnType<typeof firstRun>>): Trial['request'] {
  const { request, luck } = trial;
  const { lexicon } = context;
  const rival = ranking.understanding.seeds
    .flatMap(({ choices }) => choices.slice(1, 3))
    .find(({ vector, share }) => vector && share < 0.1);
  const near = luck % 4 === 0 && rival ? lexicon.vectors.nearest(rival.vector!, 20) : [];
  const words =
    near.length > 0
      ? near.flatMap((meaning) => context.wordsFor(meaning, context.to)[0]?.term ?? [])
      : ranking.terms.map(({ term }) => term);
  const some = errorsAmong(words, trial, lexicon)
    .slice(0, 12)
    .filter((_, at) => (luck >> (4 + at)) % 3 === 0);
  return { ...request, [luck % 2 === 0 ? 'not' : 'reject']: some.slice(0, 1 + (luck % 5)) };
}
