import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Evidence } from '../../lib/concept/schema.ts';
import { withTemporaryFolder } from '../../lib/platform/files.ts';
import { addCorpus } from '../../lib/sources/corpus/corpora.ts';
import { openLocalSearch } from '../../lib/sources/corpus/local-search.ts';
import { type LanguageCode, languageOf } from '../../lib/text/language.ts';
import { MAIN_LANGUAGES, type TrainingConcept } from '../concepts.ts';
import { seeded } from './boost.ts';
import { mineTrial, type Run, type Sources } from './mine.ts';
import { splice } from './proposals.ts';
import { type Trial, trialOf } from './trials.ts';

// A user's own short document lists things that no dictionary has, and an encyclopedia has few such passages to learn from.

const OPENINGS: Partial<Record<LanguageCode, string[]>> = {
  en: ['We have', 'The range includes', 'She mentioned', 'They prefer', 'There are also'],
  de: ['Wir haben', 'Dazu gehören', 'Sie nannte', 'Man findet', 'Es gibt auch'],
  es: ['Tenemos', 'La lista incluye', 'Ella mencionó', 'Prefieren', 'También hay'],
};
const LISTS = [1, 2, 3, 3, 3, 4, 6, 12];
/** The chance that a list of members has a given seed, and that it has a stray. */
const CHANCE = { seed: 0.7, stray: 0.2 };
const EVIDENCE: (Evidence[] | undefined)[] = [undefined, undefined, undefined, ['text', 'bridge']];

/** Mines each concept in made-up documents: lists of its members, some of them invented, and mixed lists. */
export async function mineDocuments(sources: Sources): Promise<Run[]> {
  const runs: Run[] = [];
  await withTemporaryFolder(async (scratch) => {
    for (const [at, concept] of sources.concepts.entries()) {
      for (const nth of [0, 1]) {
        const [from, to] = [MAIN_LANGUAGES[(at + nth) % 3]!, MAIN_LANGUAGES[(Math.floor(at / 3) + 2 * nth) % 3]!];
        const trial = trialOf(concept, [from, to], 'document', {
          text: 'document',
          evidence: EVIDENCE[(at + nth) % 4],
        });
        // Names are carried across as written, so they can come from a document in the seeds' language.
        const language = concept.kind === 'names' && nth === 1 ? from : to;
        const { text, invented } = documentFor(trial, language, sources.concepts);
        const home = join(scratch, `${at} ${nth}`);
        writeFileSync(`${home}.txt`, text);
        await addCorpus([`${home}.txt`], { home, language });
        const corpora = openLocalSearch(home, { embeddedIndex: false });
        runs.push({ trial: { ...trial, invented }, job: await mineTrial(trial, { ...sources, corpora }) });
        corpora.close();
      }
    }
  });
  return runs;
}

function documentFor(
  { concept, places, luck }: Trial,
  language: LanguageCode,
  concepts: TrainingConcept[],
): { text: string; invented: string[] } {
  const random = seeded(luck);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  const some = (most: number, make: () => string): string[] =>
    Array.from({ length: Math.floor(random() * (most + 1)) }, make);
  const member = (of: TrainingConcept): string => pick(of.members[language]!.slice(0, 40));
  const stray = (): string =>
    member(pick(concepts.filter((other) => other !== concept && other.kind === concept.kind)) ?? concept);
  const seeds = places.map((place) => concept.core[language]![place]![0]!);
  const invent = (): string => splice(random() < 0.5 ? member(concept) : stray(), member(concept));

  random();
  const invented = [invent(), ...some(2, invent)];
  const members = [...invented, ...some(8, () => member(concept))];
  const strangers = [...some(2, () => splice(stray(), stray())), stray(), ...some(8, stray)];
  const count = pick(LISTS);
  const lists = [
    ...Array.from({ length: count }, () => [
      ...seeds.filter(() => random() < CHANCE.seed),
      pick(members),
      ...some(3, () => pick(members)),
      ...(random() < CHANCE.stray ? [pick(strangers)] : []),
    ]),
    ...Array.from({ length: Math.floor(random() * count) }, () => [
      pick(random() < 0.6 ? seeds : members),
      pick(strangers),
      ...some(4, () => pick(strangers)),
    ]),
  ];
  const sentences = lists.map((list) => {
    const items = [...new Set(list)]
      .map((item) => ({ item, turn: random() }))
      .sort((a, b) => a.turn - b.turn)
      .map(({ item }) => item);
    const opening = pick(OPENINGS[language]!);
    if (luck % 3 === 0) return `${opening}:\n${items.map((item) => `- ${item}`).join('\n')}\n`;
    return `${opening} ${items.slice(0, -1).join(', ')} ${languageOf(language).conjunctions[0]} ${items.at(-1)}.`;
  });
  return { text: sentences.join('\n'), invented };
}
