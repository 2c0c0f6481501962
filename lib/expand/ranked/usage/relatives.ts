import { examplesOf } from '../../../sources/search/query.ts';
import { fold } from '../../../text/fold.ts';
import { languageOf } from '../../../text/language.ts';
import type { Context } from '../context.ts';
import type { UsageSearch } from './ask.ts';

const HEAD_LETTERS = 4;

/** How a term's words stand to those of the members, and of the other terms that were found. */
export function relativeFeatures(
  { query, answer }: UsageSearch,
  { to }: Context,
): (key: string) => Record<string, number> {
  const { headFirst, unspaced, compounds } = languageOf(to);
  const members = examplesOf(query)!.map(({ term, weight }) => ({ key: fold(term, to), weight }));
  const found = answer!.terms.map(({ term, count }) => ({ key: fold(term, to), count }));
  const counts = new Map(found.map(({ key, count }) => [key, count]));
  const joint = unspaced || compounds ? '' : ' ';
  const heads = (part: string, key: string): boolean =>
    headFirst ? key.startsWith(part + joint) : key.endsWith(joint + part);
  const holds = (key: string, part: string): boolean => key.length > part.length && key.includes(part);
  return (key) => {
    const others = members.filter((member) => member.key !== key);
    const weightOf = (wanted: (other: string) => boolean): number =>
      others.reduce((sum, other) => sum + (wanted(other.key) ? other.weight : 0), 0);
    const longer = found.filter((other) => holds(other.key, key)).map(({ count }) => count);
    return {
      sameHead: weightOf((other) => sharedHead(key, other, headFirst) >= (unspaced ? 1 : HEAD_LETTERS)),
      // "Ball valve" is a kind of one member, "valve seat" only mentions one, and "Angeles" is a piece of one.
      kindOfMember: weightOf((other) => holds(key, other) && heads(other, key)),
      holdsMember: weightOf((other) => holds(key, other) && !heads(other, key)),
      inMember: weightOf((other) => holds(other, key)),
      inLonger: Math.max(0, ...longer) / counts.get(key)!,
    };
  };
}

/** How many characters two keys have in common at the end where a term has its head. */
function sharedHead(one: string, other: string, headFirst: boolean): number {
  const at = (key: string, nth: number): string | undefined => key[headFirst ? nth : key.length - 1 - nth];
  let shared = 0;
  while (shared < one.length && at(one, shared) === at(other, shared)) shared++;
  return shared;
}
