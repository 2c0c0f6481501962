// The paper's automatic evaluation (§5.2, §5.3), on the English corpus in WORDKIN_HOME.
import { Command, InvalidArgumentError, Option } from 'commander';
import { openWordkin } from '../lib/app/wordkin.ts';
import { hash } from '../lib/common/random.ts';
import { isFailure } from '../lib/concept/result.ts';
import { METHODS, type MethodName } from '../lib/concept/schema.ts';
import { openLexicon } from '../lib/lexicon/open.ts';
import type { Entry, Lexicon, Sense } from '../lib/lexicon/types.ts';
import { fold } from '../lib/text/fold.ts';
import { codeOf, type LanguageCode, resolveLanguage } from '../lib/text/language.ts';

const SETTINGS = {
  full: { title: 'Up to 6 seeds', seeds: 6, words: undefined },
  three: { title: '3 seeds', seeds: 3, words: undefined },
  small: { title: '1,000-word dictionary', seeds: 6, words: 1000 },
};
type SettingName = keyof typeof SETTINGS;

/** In single-word terms. The paper sets no upper bound, but nearly any noun is right for "entity". */
const CATEGORY_SIZE = { least: 10, most: 1000 };

/** The paper's categories were ones that people could name members of, in any of its languages. */
const NAMED_MEMBERS = 10;

interface Category {
  name: string;
  /** The English terms of its subtree, as `fold` keys. */
  members: Set<string>;
  /** Source-language words for its members, best known first. */
  seeds: string[];
}

interface Options {
  from: string;
  method: MethodName[];
  setting: SettingName[];
  categories: number;
  top?: number;
  lists?: boolean;
}

const options = new Command('wordnet-categories')
  .option('--from <language>', 'the language of the seeds', 'de')
  .addOption(new Option('--method <names...>').choices(METHODS).default(METHODS))
  .addOption(new Option('--setting <names...>').choices(Object.keys(SETTINGS)).default(Object.keys(SETTINGS)))
  .option('--categories <number>', 'how many to draw', wholeNumber, 150)
  .option('--top <number>', "score each list's best terms, and ignore its cut-off", wholeNumber)
  .option('--lists', 'print each list, with ✗ before a term outside its category')
  .parse()
  .opts<Options>();

const from = codeOf(resolveLanguage(options.from));
const lexicon = openLexicon();
const english = lexicon.vocabulary('en');
const categories = drawCategories(options.categories);

const rows: string[] = [];
for (const setting of options.setting) {
  for (const method of options.method) rows.push(await evaluate(method, setting));
}
console.log(`${categories.length} WordNet categories, ${from} → en, text evidence.\n`);
console.log('| Setting | Method | Answered | Terms | Precision | New terms | Their precision | Median ms | CPU s |');
console.log('|---|---|--:|--:|--:|--:|--:|--:|--:|');
console.log(rows.join('\n'));

async function evaluate(method: MethodName, setting: SettingName): Promise<string> {
  const { title, seeds, words } = SETTINGS[setting];
  const wordkin = await openWordkin({ lexicon: words ? withFewWords(from, words) : lexicon });
  const concepts = categories.map((category) => ({
    from,
    to: 'en',
    seeds: category.seeds.slice(0, seeds),
    method,
    evidence: ['text' as const],
    ...(options.top && { top: options.top }),
  }));
  const judged: { right: boolean; isNew: boolean }[] = [];
  const times: number[] = [];
  const started = process.cpuUsage();
  let index = 0;
  for await (const outcome of wordkin.batch(concepts)) {
    const category = categories[index++]!;
    if (isFailure(outcome)) {
      if (outcome.error.code === 'unknown-seeds') continue;
      throw new Error(`${category.name}: ${outcome.error.message}`);
    }
    // As in the paper, an inflected form is right. One that repeats a member is left out of the count.
    const listed = new Map<string, string>();
    for (const { term, role } of outcome.terms) {
      const keys = [term, ...english.findUninflected(term).map((entry) => entry.term)].map((form) => fold(form, 'en'));
      const member = keys.find((key) => category.members.has(key));
      if (listed.has(member ?? term)) continue;
      listed.set(member ?? term, member ? term : `✗${term}`);
      judged.push({ right: member !== undefined, isNew: role !== 'seed' });
    }
    times.push(outcome.spent.milliseconds);
    if (options.lists) {
      const given = category.seeds.slice(0, seeds).join(', ');
      console.log(`${method}, ${setting}: ${category.name} (${given}): ${[...listed.values()].join(', ')}\n`);
    }
  }
  wordkin.close();

  const { user, system } = process.cpuUsage(started);
  const figures = (terms: typeof judged): string[] => [
    (terms.length / categories.length).toFixed(1),
    terms.length > 0 ? `${((100 * terms.filter(({ right }) => right).length) / terms.length).toFixed(0)}%` : '–',
  ];
  const median = times.sort((a, b) => a - b)[times.length >> 1] ?? '–';
  const cells = [title, method, times.length, ...figures(judged), ...figures(judged.filter(({ isNew }) => isNew))];
  return `| ${[...cells, median, ((user + system) / 1e6).toFixed(0)].join(' | ')} |`;
}

/** Noun subtrees of the right size, whose members the source language has words for, in a fixed random order. */
function drawCategories(count: number): Category[] {
  const entity = english.find('entity')[0]!.senses[0]!.sense;
  const drawn: Category[] = [];
  // Sense numbers may change with the lexicon, and WordNet's definitions do not.
  const roots = [...subtree(entity)]
    .filter((sense) => lexicon.taxonomy.hyponyms(sense).length > 0)
    .map((sense) => ({ sense, place: hash(`2009 ${lexicon.senses.definition(sense)}`) }))
    .sort((a, b) => a.place - b.place);
  for (const { sense: root } of roots) {
    if (drawn.length === count) break;
    const senses = subtree(root);
    const terms = new Set([...senses].flatMap((sense) => english.wordsFor(sense).map(({ term }) => term)));
    const single = [...terms].filter((term) => !term.includes(' ')).length;
    if (single < CATEGORY_SIZE.least || single > CATEGORY_SIZE.most) continue;
    senses.delete(root);
    const seeds = seedsFor(senses);
    const members = new Set([...terms].map((term) => fold(term, 'en')));
    if (seeds.length >= NAMED_MEMBERS) drawn.push({ name: english.wordsFor(root)[0]!.term, members, seeds });
  }
  return drawn;
}

function subtree(root: Sense): Set<Sense> {
  const senses = new Set([root]);
  for (const sense of senses) for (const below of lexicon.taxonomy.hyponyms(sense)) senses.add(below);
  return senses;
}

/** The paper's seeds came from people. These are each member's usual word, where that is the word's usual sense. */
function seedsFor(senses: Set<Sense>): string[] {
  const source = lexicon.vocabulary(from);
  const words = [...senses]
    .sort((a, b) => lexicon.senses.commonness(b) - lexicon.senses.commonness(a))
    .flatMap((sense) => {
      const word = source.wordsFor(sense)[0]?.term;
      const entry = word === undefined ? undefined : source.find(word).find(({ term }) => term === word);
      return entry?.senses[0]?.sense === sense ? entry.term : [];
    });
  return [...new Set(words)];
}

/** The lexicon with one language cut down to its best-known words, which stand in for the paper's most frequent. */
function withFewWords(language: LanguageCode, count: number): Lexicon {
  const whole = lexicon.vocabulary(language);
  const fame = ({ term, senses }: Entry): number =>
    whole.wordsFor(senses[0]!.sense)[0]?.term === term ? lexicon.senses.commonness(senses[0]!.sense) : 0;
  const kept = Array.from({ length: whole.size }, (_, index) => whole.at(index))
    .map((entry) => ({ entry, fame: fame(entry) }))
    .sort((a, b) => b.fame - a.fame)
    .slice(0, count)
    .map(({ entry }) => entry);
  const terms = new Set(kept.map(({ term }) => term));
  const only = <Word extends { term: string }>(words: Word[]): Word[] => words.filter(({ term }) => terms.has(term));
  return {
    version: lexicon.version,
    senses: lexicon.senses,
    taxonomy: lexicon.taxonomy,
    vectors: lexicon.vectors,
    vocabulary: (code) =>
      code !== language
        ? lexicon.vocabulary(code)
        : {
            size: kept.length,
            credits: whole.credits,
            at: (index) => kept[index]!,
            find: (text) => only(whole.find(text)),
            findUnaccented: (text) => only(whole.findUnaccented(text)),
            findUninflected: (text) => only(whole.findUninflected(text)),
            inflect: (term) => whole.inflect(term),
            partOfSpeech: (sense) => whole.partOfSpeech(sense),
            guessUninflected: (text) => whole.guessUninflected(text),
            keys: () => [...whole.keys()].filter((key) => only(whole.find(key)).length > 0),
            suggest: () => [],
            frequency: (text) => whole.frequency(text),
            isVulgar: (term, sense) => whole.isVulgar(term, sense),
            wordsFor: (sense) => only(whole.wordsFor(sense)),
          },
  };
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number over 0.');
  return Number(text);
}
