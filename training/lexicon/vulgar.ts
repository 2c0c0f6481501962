import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOf } from '../../lib/lexicon/key.ts';
import type { Sense } from '../../lib/lexicon/types.ts';
import { type AllLinks, append, type Link, type Links, votesFor } from './links.ts';
import { npmPackage } from './packages.ts';
import { NAUGHTY_WORDS } from './sources.ts';
import type { Synset } from './wordnet.ts';

const LISTED = 'ar cs da de en es fa fi fr hi hu it ja ko nl no pl pt ru sv th tr zh'.split(' ');

/** How many languages must have a listed word for a sense before it counts as one that obscenities are used for. */
const LEAST_LANGUAGES = 5;

/**
 * Marks the links that are obscene or slurs. WordNet labels English words, and a sense that has no other kind is vulgar
 * in every language. The word lists name no senses and hold neutral words too, so a listed word is marked only in a
 * taboo sense, and only if it is not the usual word for such a sense.
 */
export function markVulgar(links: AllLinks, synsets: Synset[]): void {
  const isVulgar = (sense: Sense): boolean =>
    synsets[sense]!.words.length > 0 && synsets[sense]!.words.every(({ vulgar }) => vulgar);
  const lists = new Map(Object.values(links).map((each) => [each, listedWords(each)]));
  const taboo = tabooSenses(lists, synsets);
  for (const [each, listed] of lists) {
    const usual = new Map<Sense, [string, Link]>();
    for (const [key, senses] of each.byKey) {
      for (const [sense, link] of senses) {
        if (!taboo.has(sense) || isVulgar(sense) || synsets[sense]!.words[0]?.vulgar !== false) continue;
        if (!usual.has(sense) || votesFor(link) > votesFor(usual.get(sense)![1])) usual.set(sense, [key, link]);
      }
    }
    for (const [key, senses] of each.byKey) {
      const rude = Math.max(0, ...[...senses].map(([sense, link]) => (isVulgar(sense) ? votesFor(link) : 0)));
      const neutral = [...senses].some(([sense, link]) => usual.get(sense)?.[0] === key && votesFor(link) > rude);
      for (const [sense, link] of senses) {
        const labelled = link.claims.some(({ vulgar }) => vulgar) || isVulgar(sense);
        const inTaboo = taboo.has(sense) && !neutral;
        link.vulgar = labelled || (inTaboo && (listed.has(key) || rude >= votesFor(link)));
        if (link.vulgar && !labelled && listed.has(key)) each.alsoFrom.add(NAUGHTY_WORDS);
      }
    }
  }
}

function listedWords({ language }: Links): Set<string> {
  if (!LISTED.includes(language)) return new Set();
  const words: string[] = JSON.parse(
    readFileSync(join(npmPackage('naughty-words', '1.2.0'), `${language}.json`), 'utf8'),
  );
  return new Set(words.map((word) => keyOf(word, language)));
}

function tabooSenses(lists: Map<Links, Set<string>>, synsets: Synset[]): Set<Sense> {
  const languages = new Map<Sense, Links[]>();
  for (const [each, listed] of lists) {
    const senses = [...listed]
      .flatMap((key) => [...(each.byKey.get(key) ?? [])])
      .filter(([, { weight }]) => weight > 0.5);
    for (const sense of new Set(senses.map(([sense]) => sense))) append(languages, sense, each);
  }
  const labelled = [...synsets.keys()].filter((sense) => synsets[sense]!.words.some(({ vulgar }) => vulgar));
  const listed = [...languages].filter(
    ([sense, { length }]) => length >= (synsets[sense]!.category ? LEAST_LANGUAGES : 2),
  );
  return new Set([...labelled, ...listed.map(([sense]) => sense)]);
}
