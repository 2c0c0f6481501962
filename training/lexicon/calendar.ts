import type { Sense } from '../../lib/lexicon/types.ts';
import { append, type Links } from './links.ts';
import { CLDR } from './sources.ts';
import type { Synset } from './wordnet.ts';

const LONGEST_ABBREVIATION = 3;

/**
 * The table of CLDR's calendars also has months and days cut short, and those hide real words: Ukrainian "лис" is a
 * fox. It cuts some names at a space, too, so that Hebrew's "day" stands for six days of the week.
 */
export function dropAbbreviations({ byKey }: Links, synsets: Synset[]): void {
  const isTime = (sense: Sense): boolean => synsets[sense]!.category === 'noun.time';
  const keysOf = new Map<Sense, string[]>();
  for (const [key, senses] of byKey) for (const sense of [...senses.keys()].filter(isTime)) append(keysOf, sense, key);
  for (const [key, senses] of byKey) {
    const dates = [...senses].filter(
      ([sense, { claims }]) => isTime(sense) && claims.every(({ source }) => source === CLDR),
    );
    for (const [sense] of dates) {
      const hasLonger = keysOf.get(sense)!.some((other) => other.length > key.length + 1);
      const isShort = key.length <= LONGEST_ABBREVIATION && hasLonger && !/\d/.test(key);
      if (key.endsWith('.') || isShort || dates.length > 2) senses.delete(sense);
    }
  }
}
