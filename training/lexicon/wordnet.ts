import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PartOfSpeech, Sense } from '../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../lib/text/language.ts';

/** A sense. Those outside WordNet have a part of speech and perhaps a definition, and nothing else. */
export interface Synset {
  partOfSpeech: PartOfSpeech;
  definition: string;
  /** For a sense outside WordNet: its source's definition, and the words that it began with. */
  gloss?: { language: LanguageCode; text: string };
  origin?: string;
  /** `uses` counts the word in this sense in WordNet's tagged text, and `number` is its place in the word's senses. */
  words: { term: string; key: string; uses: number; number: number; vulgar: boolean }[];
  category?: string;
  hypernyms: Sense[];
  related: Sense[];
  /** For WordNet's own: the classes, wholes and adjective clusters that it shares with its siblings. */
  groups?: string[];
  instance: boolean;
}

export interface Irregular {
  form: string;
  base: string;
  partOfSpeech: PartOfSpeech;
}

export interface WordNet {
  synsets: Synset[];
  /** By the ids that other wordnets use, such as `02084071-n`. */
  senseOf(id: string): Sense | undefined;
  categories: string[];
  irregular: Irregular[];
}

const FILES: [string, string, PartOfSpeech][] = [
  ['noun', 'n', 'noun'],
  ['verb', 'v', 'verb'],
  ['adj', 'a', 'adjective'],
  ['adv', 'r', 'adverb'],
];

/** Derivations, pertainyms and participles. */
const RELATED = ['+', '\\', '<'];

const VULGAR_USAGE = /^\d+ \d+ n \w+ (?:obscenity|ethnic_slur|disparagement) /;
const VULGAR_DEFINITION =
  /^(?:\(.*?\) )?(?:an? )?(?:extremely )?(?:offensive|obscene|vulgar|derogatory|disparaging) (?:slang|terms?|names?|words?) for/;
const GROUPS = [['@', '@i'], ['#p'], ['#m'], ['&']];

export function linesOf(path: string): string[] {
  return readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);
}

/** Reads the files that wndb(5) and senseidx(5) describe. */
export function readWordNet(folder: string): WordNet {
  const categories = linesOf(join(folder, 'lexnames')).map((line) => line.split('\t')[1]!.trim());
  const rows = FILES.flatMap(([file, letter, partOfSpeech]) =>
    linesOf(join(folder, `data.${file}`))
      .filter((line) => !line.startsWith(' '))
      .map((line) => ({ id: `${line.slice(0, 8)}-${letter}`, partOfSpeech, line })),
  );
  const senses = new Map(rows.map(({ id }, sense) => [id, sense]));
  const senseOf = (id: string): Sense | undefined => senses.get(id.replace('-s', '-a'));
  const usage = new Map(
    linesOf(join(folder, 'index.sense')).map((line) => {
      const [, key, lemma, type, offset, number, uses] = line.match(/^((.+)%(\d)\S+) (\d+) (\d+) (\d+)/)!;
      const word = { key: key!, uses: Number(uses), number: Number(number) };
      return [`${offset}-${' nvara'[Number(type)]} ${lemma}`, word];
    }),
  );
  const synsets = rows.map(({ id, partOfSpeech, line }): Synset => {
    const [head, gloss] = line.split(' | ') as [string, string];
    const fields = head.split(' ');
    const pointersAt = 4 + 2 * Number.parseInt(fields[3]!, 16);
    const lemmas = fields.slice(4, pointersAt).filter((_, index) => index % 2 === 0);
    const pointers = Array.from({ length: Number(fields[pointersAt]) }, (_, index) => {
      const [symbol, offset, letter, words] = fields.slice(pointersAt + 1 + 4 * index);
      return {
        symbol: symbol!,
        target: senseOf(`${offset}-${letter}`)!,
        word: Number.parseInt(words!.slice(0, 2), 16),
      };
    });
    const targets = (symbols: string[]): Sense[] => [
      ...new Set(pointers.filter(({ symbol }) => symbols.includes(symbol)).map(({ target }) => target)),
    ];
    // A pointer is from the word of that number, or from all of them if it is 0.
    const isVulgar = (place: number): boolean =>
      VULGAR_DEFINITION.test(gloss) ||
      pointers.some(
        ({ symbol, target, word }) =>
          symbol === ';u' && [0, place + 1].includes(word) && VULGAR_USAGE.test(rows[target]!.line),
      );
    return {
      partOfSpeech,
      definition: gloss.replace(/[;:,]? *".*/, '').trim(),
      words: lemmas
        .map((lemma) => lemma.replace(/\(\w+\)$/, ''))
        .map((lemma, place) => ({
          term: lemma.replaceAll('_', ' '),
          vulgar: isVulgar(place),
          ...usage.get(`${id} ${lemma.toLowerCase()}`)!,
        })),
      category: categories[Number(fields[1])]!,
      hypernyms: targets(['@', '@i']),
      related: targets(RELATED),
      groups: GROUPS.flatMap((symbols) => targets(symbols).map((target) => `${symbols[0]} ${target}`)),
      instance: targets(['@i']).length > 0,
    };
  });
  for (const [sense, { related }] of synsets.entries()) {
    for (const other of related) if (!synsets[other]!.related.includes(sense)) synsets[other]!.related.push(sense);
  }
  const irregular = FILES.flatMap(([file, , partOfSpeech]) =>
    linesOf(join(folder, `${file}.exc`)).flatMap((line) => {
      const [form, ...bases] = line.trim().split(' ');
      return bases.map((base) => ({ form: form!, base, partOfSpeech }));
    }),
  );
  return { synsets, senseOf, categories, irregular };
}
