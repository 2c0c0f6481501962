import { distance } from 'fastest-levenshtein';
import type { Result, Term, Translation } from '../concept/result.ts';
import type { Lexicon } from '../lexicon/types.ts';
import { fold } from '../text/fold.ts';
import { simplify, traditionalizer } from '../text/han.ts';
import { codeOf } from '../text/language.ts';
import { reweigh } from './senses/beliefs.ts';
import { agreeOnMeanings } from './senses/meanings.ts';
import { sensesOf, wordsFor } from './senses/priors.ts';
import type { Findings, Job } from './types.ts';

/** What both methods' results share: the cut-off, glosses, one script, sources and the account of what was spent. */
export async function buildResult(job: Job, findings: Findings, lexicon: Lexicon): Promise<Result> {
  const { id, from, to, method, evidence, top } = job.concept;
  const inScript = { to: await scriptOf(to), from: await scriptOf(from) };
  const kept = findings.terms.slice(0, top ?? findings.cutoff);
  const listed = new Set(kept.map(({ term }) => term));

  const glosses = glossesOf(kept, findings.translations, job, lexicon);
  const finishTerm = (term: Term, index: number): Term => {
    const gloss = glosses[index];
    return {
      ...term,
      term: inScript.to(term.term),
      confidence: Math.round(term.confidence * 1000) / 1000,
      ...(gloss !== undefined && { gloss: inScript.from(gloss) }),
      forms: [...new Set(term.forms.map(inScript.to))].filter((form) => form !== inScript.to(term.term)),
      neighbours: term.neighbours.filter((other) => listed.has(other)).map(inScript.to),
    };
  };
  const finishTranslation = (translation: Translation): Translation => ({
    ...translation,
    term: translation.term && inScript.to(translation.term),
    candidates: translation.candidates.map((candidate) => ({ ...candidate, term: inScript.to(candidate.term) })),
  });

  const terms = kept.map(finishTerm);
  const credits = [...job.credits, ...findings.credits];
  return {
    id,
    from,
    to,
    method,
    evidence,
    translations: findings.translations.map(finishTranslation),
    terms,
    cutoff: findings.cutoff,
    patterns: findings.patterns,
    sources: [...new Map(credits.map((credit) => [credit.name, credit])).values()],
    notes: [...job.notes, ...findings.notes],
    ...(job.failures.length > 0 && { partial: job.failures }),
    ...(!job.search.storable && { transient: true }),
    spent: {
      queries: job.queries,
      snippets: job.snippets,
      rounds: job.rounds,
      milliseconds: Date.now() - job.startedAt,
    },
  };
}

async function scriptOf(tag: Job['concept']['to']): Promise<(text: string) => string> {
  if (tag !== 'zh-Hant') return tag === 'zh' ? simplify : (text) => text;
  const traditional = await traditionalizer();
  return (text) => traditional(simplify(text));
}

function glossesOf(
  terms: Term[],
  translations: Translation[],
  { concept }: Job,
  lexicon: Lexicon,
): (string | undefined)[] {
  const [from, to] = [codeOf(concept.from), codeOf(concept.to)];
  if (from === to) return [];
  const seeds = new Map(translations.toReversed().map(({ term, seed }) => [term, seed]));
  const meanings = agreeOnMeanings(
    terms.map(({ term, sense, confidence }) => ({
      senses: sense === undefined ? sensesOf(term, to, lexicon) : [{ value: sense, share: 1 }],
      weight: confidence,
    })),
    lexicon,
  );
  return terms.map(({ term, gloss }, index) => {
    // Of a sense's synonyms the cognate is the best gloss: "trompette" is "trumpet", not "cornet".
    const likeness = (word: string): number =>
      1 - distance(fold(word, from), fold(term, to)) / Math.max(word.length, term.length);
    const known = gloss ?? seeds.get(term);
    return (
      known ?? reweigh(wordsFor(meanings[index]!, from, lexicon), (word) => (likeness(word) > 0.55 ? 8 : 1))[0]?.value
    );
  });
}
