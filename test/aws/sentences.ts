import { hash } from '../../lib/common/random.ts';

export const GROUPS = [
  'oak beech birch maple elm willow poplar alder pine spruce larch hornbeam',
  'hammer chisel pliers wrench screwdriver drill mallet rasp spanner trowel',
  'sparrow finch thrush wren starling blackbird lark magpie heron owl',
].map((group) => group.split(' '));

/** Lines of English that list members of one group each. */
export function sentences(count: number, groups: string[][] = GROUPS): string[] {
  return Array.from({ length: count }, (_, line) => {
    const order = (word: string): number => hash(`${word} ${hash(`${line} ${word}`)}`);
    // The first few members are the commonest.
    const members = groups[line % groups.length]!.slice(0, line % 5 ? 5 : undefined);
    const [a, b, c] = members.toSorted((x, y) => order(x) - order(y));
    return line % 2
      ? `On day ${line} of the trip we saw the ${a}, ${b} and ${c} in a valley that is far from it.`
      : `It is said in part ${line} that they have ${a} and ${b} as well as the others, for a time.`;
  });
}
