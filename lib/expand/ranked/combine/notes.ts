import { quote } from '../../../common/errors.ts';
import type { Note } from '../../../concept/result.ts';
import type { Lexicon, Sense } from '../../../lexicon/types.ts';
import { codeOf, languageOf } from '../../../text/language.ts';
import type { Belief } from '../../senses/beliefs.ts';
import { unknownSeedsNote } from '../../translate/unknown-seeds.ts';
import type { Job } from '../../types.ts';
import type { Gathered } from './gather.ts';

/** Fewer new terms than this is worth a word on what would find more. */
const THIN = 10;
const SENSES_SHOWN = 5;

/** One seed with several common senses defines no concept, and a mixture of them would be of no use. */
export function undecidedSeed({ concept }: Job, { translations, seedSenses }: Gathered): number | undefined {
  const usable = [...translations.keys()].filter(
    (seed) => translations[seed]!.term !== null || seedSenses[seed]!.length > 0,
  );
  const alone = usable.length === 1 && concept.accept.length === 0 && concept.senses.length === 0;
  return alone && (seedSenses[usable[0]!]![0]?.share ?? 1) < 0.75 ? usable[0] : undefined;
}

export function rankedNotes(job: Job, gathered: Gathered, cutoff: number, lexicon: Lexicon): Note[] {
  const { concept } = job;
  const to = codeOf(concept.to);
  const { translations, seedSenses, ranking } = gathered;

  const notes: Note[] = [];
  const unknown = translations.flatMap(({ seed, term }) => (term === null ? seed : []));
  if (unknown.length > 0) notes.push(unknownSeedsNote(unknown, concept, lexicon));
  const undecided = undecidedSeed(job, gathered);
  if (undecided !== undefined)
    return [...notes, sensesNote(job, concept.seeds[undecided]!, seedSenses[undecided]!, lexicon)];
  for (const { seed, outlier } of translations) {
    if (outlier)
      notes.push({
        code: 'outlier',
        message: `${quote(seed)} does not seem to belong with the other seeds, so it did not steer the search.`,
      });
  }
  if (concept.seeds.length === 1)
    notes.push({ code: 'one-seed', message: 'One seed says little about a concept. Add a second for a surer list.' });

  const { name } = languageOf(to);
  const text = job.text[to];
  const more = `Add ${name} text with "wordkin corpus download ${to}" or "wordkin corpus add --lang ${to} FILE"`;
  const found = cutoff - ranking.filter(({ entrant }) => entrant.given).length;
  if (found < THIN && job.failures.length > 0) {
    notes.push({
      code: 'thin-evidence',
      message: 'The list is short, and some queries failed. Run it again when the source is back.',
    });
  } else if (found < THIN) {
    const ways = [
      'give more seeds',
      ...(concept.evidence.includes('wordnet') ? [] : ['allow all --evidence']),
      ...(ranking.length > cutoff ? ['see less certain terms with --top 50'] : []),
    ];
    notes.push({
      code: 'thin-evidence',
      message: `The evidence is thin: it supports ${found} new ${found === 1 ? 'term' : 'terms'}. ${more}, or ${ways.join(', or ')}.`,
    });
  } else if (concept.evidence.includes('text') && (!text || text.embedded)) {
    const state = text ? "The only English text is WordNet's definitions" : `There is no ${name} text`;
    notes.push({ code: 'no-text', message: `${state}, so the list has few terms beyond the dictionary's. ${more}.` });
  }
  return notes;
}

function sensesNote({ concept }: Job, seed: string, senses: Belief<Sense>[], lexicon: Lexicon): Note {
  const vocabulary = lexicon.vocabulary(codeOf(concept.to));
  const shown = senses
    .map(({ value }) => ({ word: vocabulary.wordsFor(value)[0]?.term, definition: lexicon.senses.definition(value) }))
    .filter(({ word, definition }) => word && definition)
    .slice(0, SENSES_SHOWN)
    .map(({ word, definition }) => `${word} (${definition!.split(';')[0]})`);
  const message = `${quote(seed)} has several senses${shown.length > 0 ? `: ${shown.join('; ')}` : ''}. Add a second seed to say which you mean.`;
  return { code: 'one-seed', message };
}
