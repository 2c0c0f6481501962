import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { simplify } from '../../../lib/text/han.ts';
import { type AllLinks, append } from '../links.ts';
import { debianPackages } from '../packages.ts';
import { LIBHANGUL, UNIHAN } from '../sources.ts';
import { linesOf } from '../wordnet.ts';
import type { Clue, Signal } from './evidence.ts';

const libhangul = (): string => debianPackages('libhangul', ['libhangul-data'], '0.1.0+git20191003-2');
const unihan = (): string => debianPackages('unihan', ['unicode-data'], '15.0.0-1');

export function hanLicences(): [title: string, path: string][] {
  return [
    [`${LIBHANGUL.name}: only data/hanja is used`, join(libhangul(), 'usr/share/doc/libhangul-data/copyright')],
    [UNIHAN.name, join(unihan(), 'usr/share/doc/unicode-data/copyright')],
  ];
}

/** Korean shares many words with Chinese and Japanese, and a keyboard's table gives their characters. */
export function sinoKorean(links: AllLinks): Signal {
  const readings = new Map<string, string[]>();
  for (const line of linesOf(join(libhangul(), 'usr/share/libhangul/hanja/hanja.txt'))) {
    const [hangul, hanja] = line.split(':');
    if (hanja && !line.startsWith('#')) append(readings, simplify(hanja.normalize('NFC')), hangul!);
  }
  return { source: LIBHANGUL, clues: cluesOf(links, (word) => readings.get(word) ?? []) };
}

/** So does Vietnamese, whose words are read here a character at a time. */
export function sinoVietnamese(links: AllLinks): Signal {
  const path = join(unihan(), 'usr/share/unicode/Unihan_Readings.txt.bz2');
  const table = execFileSync('bzcat', [path], { encoding: 'utf8', maxBuffer: 2 ** 26 });
  const readings = new Map<string, string[]>();
  for (const [, code, listed] of table.matchAll(/^U\+(\w+)\tkVietnamese\t(.*)/gm)) {
    const character = simplify(String.fromCodePoint(Number.parseInt(code!, 16)));
    for (const reading of listed!.split(' ')) append(readings, character, reading);
  }
  const read = (word: string): string[] =>
    [...word]
      .map((character) => readings.get(character) ?? [])
      .reduce((starts, next) => starts.flatMap((start) => next.map((reading) => `${start} ${reading}`)));
  return { source: UNIHAN, clues: cluesOf(links, read) };
}

function cluesOf(links: AllLinks, read: (simplified: string) => string[]): Map<string, Clue[]> {
  const clues = new Map<string, Clue[]>();
  for (const language of ['zh', 'ja'] as const) {
    const alike = new Map<string, string[]>();
    for (const key of links[language].byKey.keys()) {
      if (!/^\p{sc=Han}{2,5}$/u.test(key)) continue;
      for (const reading of new Set(read(simplify(key)))) append(alike, reading, key);
    }
    // Many words sound alike, and only one of them is likely to be meant.
    for (const [reading, keys] of alike) {
      for (const key of keys) append(clues, reading, { language, key, strength: keys.length ** -0.5 });
    }
  }
  return clues;
}
