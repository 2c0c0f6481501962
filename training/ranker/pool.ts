// Prints the likeliest terms that the training concepts have no label for: `node training/ranker/pool.ts HOME`.
// Those that are members belong on the concept's line for their language, since every other term counts as wrong.
import { Context } from '../../lib/expand/ranked/context.ts';
import { analyseLists } from '../../lib/expand/ranked/lists/index.ts';
import { rank } from '../../lib/expand/ranked/ranking.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { readTrainingConcepts } from '../concepts.ts';
import { isRightTerm } from './labels.ts';
import { mineTrial, withSources } from './mine.ts';
import { trialOf } from './trials.ts';

const DEPTH = 45;
const MOST = 36;

await withSources(process.argv[2]!, readTrainingConcepts(), async (sources) => {
  const { concepts, lexicon } = sources;
  for (const concept of concepts) {
    console.log(
      `# ${concept.id} | ${concept.about} | ${concept.core
        .en!.slice(0, 8)
        .map(([word]) => word)
        .join(', ')}`,
    );
    for (const to of Object.keys(concept.core) as LanguageCode[]) {
      const votes = new Map<string, number>();
      const vote = (terms: { term: string }[]): void => {
        for (const [place, { term }] of terms.entries()) votes.set(term, (votes.get(term) ?? 0) + 1 / (12 + place));
      };
      for (const text of ['whole', 'none'] as const) {
        const trial = trialOf(concept, [to === 'en' ? 'de' : 'en', to], `pool on ${text}`, { text, seeds: 3 });
        const job = await mineTrial(trial, sources);
        const context = new Context(
          job,
          job.state.searches.map((search) => analyseLists(search, lexicon)),
          lexicon,
        );
        const ranking = rank(context);
        vote([...ranking.chosen.flatMap((chosen) => chosen ?? []), ...ranking.terms.slice(0, DEPTH)]);
      }
      const open = [...votes].filter(([term]) => !isRightTerm(term, concept, to, lexicon)).sort((a, b) => b[1] - a[1]);
      console.log(
        `${to}: ${open
          .slice(0, MOST)
          .map(([term]) => term)
          .join('; ')}`,
      );
    }
    console.log();
  }
});
