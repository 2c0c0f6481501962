import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extract } from '../../lib/expand/paper/extract.ts';
import { PatternGraph } from '../../lib/expand/paper/patterns/pattern-graph.ts';
import { memoryLexicon } from '../support/memory-lexicon.ts';

const lexicon = memoryLexicon([{ en: ['passion fruit'] }]);

function found(members, snippets, options = {}) {
  const window = { language: 'en', lim: 1, members, frequent: ['the', 'and', 'of'], barred: [], snippets, ...options };
  const { terms, patterns, weak } = extract(window, lexicon);
  return {
    weak,
    terms,
    patterns: patterns.map(({ pattern }) => pattern),
    added: terms
      .filter(({ role }) => role !== 'seed')
      .map(({ key }) => key)
      .sort(),
    neighbours: (key) =>
      terms
        .find((term) => term.key === key)
        .neighbours.map(([other]) => other)
        .sort(),
  };
}

const FRUIT = ['apple', 'pear'];

describe("the paper's own examples", () => {
  it('selects the list pattern that has apple and pineapple in both orders', () => {
    const { patterns, weak, terms, added } = found(
      ['apple', 'pineapple'],
      ['one apple, one pineapple, one guava and orange.', 'one watermelon, one pineapple and apple.'],
    );
    expect(weak).toBe(false);
    expect(patterns).toContain('one (Ci, one)+ Ci and Cn.');
    // Guava and orange each have two seeds and one other for neighbours; watermelon has the seeds alone.
    expect(added).toEqual(['guava', 'orange', 'watermelon']);
    expect(terms.find(({ key }) => key === 'guava')).toMatchObject({ role: 'rest', inside: 2, outside: 1 });
  });

  it('falls back on "for C1 and C2", which has apple in two slots', () => {
    const { patterns, weak, added } = found(FRUIT, ['for apple and guava,', 'for orange and apple,']);
    expect(weak).toBe(true);
    expect(patterns.sort()).toEqual(['C1 and C2', 'C1 and C2,', 'for C1 and C2', 'for C1 and C2,']);
    expect(added).toEqual(['guava', 'orange']);
  });
});

describe('symmetry', () => {
  it('ignores weak patterns once there is a strong one', () => {
    const result = found(FRUIT, [
      'apple or pear',
      'pear or apple',
      'apple and guava',
      'orange and apple',
      'fig or pear',
    ]);
    expect(result).toMatchObject({ weak: false, patterns: ['C1 or C2'], added: ['fig'] });
  });

  it('finds nothing where terms keep to their slots', () => {
    expect(found(FRUIT, ['apple before pear', 'apple before fig'])).toMatchObject({ patterns: [], added: [] });
  });

  it('needs the same two terms in both orders', () => {
    expect(found([...FRUIT, 'plum'], ['apple or pear', 'pear or plum']).weak).toBe(true);
  });

  it('takes an affix only where both orders have it', () => {
    const { patterns } = found(FRUIT, ['ripe apple or pear.', 'fresh pear or apple.']);
    expect(patterns.sort()).toEqual(['C1 or C2', 'C1 or C2.']);
  });
});

describe('the parts of a pattern', () => {
  const strong = (infix, options) => !found(FRUIT, [`apple${infix}pear`, `pear${infix}apple`], options).weak;

  it('allows an infix of punctuation and up to 4 × Lim words, but no empty one', () => {
    expect([' / ', ' a b, c d ', ' ', ' a b c d e '].map((infix) => strong(infix))).toEqual([true, true, false, false]);
    expect([' a b c d e f g h ', ' a b c d e f g h i '].map((infix) => strong(infix, { lim: 2 }))).toEqual([
      true,
      false,
    ]);
  });

  it('allows an affix of punctuation and up to Lim words', () => {
    const snippets = ['we ate: apple or pear', 'we ate: pear or apple'];
    expect(found(FRUIT, snippets).patterns.sort()).toEqual([': C1 or C2', 'C1 or C2', 'ate: C1 or C2']);
    expect(found(FRUIT, snippets, { lim: 2 }).patterns).toContain('we ate: C1 or C2');
  });

  it('fills a bounded slot with up to Lim words', () => {
    const snippets = ['apple, pear, fig,', 'pear, apple, fig,', 'apple, blood orange, pear,'];
    expect(found(FRUIT, snippets, { lim: 2 }).added).toContain('blood orange');
    expect(found(FRUIT, snippets).added).not.toContain('blood orange');
  });

  it("fills an open slot with one word, or a dictionary's phrase", () => {
    const snippets = ['apple or pear', 'pear or apple', 'pear or passion fruit grows', 'pear or fig grows'];
    expect(found(FRUIT, snippets, { lim: 2 }).added).toEqual(['fig', 'passion fruit']);
  });

  it('keeps a long seed and a hyphenated word whole, in any letter case', () => {
    const snippets = ['Maître d’hôtel ou chef', "chef ou maître d'hôtel", 'chef ou sous-chef'];
    const { weak, terms } = found(["maître d'hôtel", 'chef'], snippets, { language: 'fr' });
    expect(weak).toBe(false);
    expect(terms.at(-1).spellings).toEqual([['sous-chef', 1]]);
  });

  it('counts characters in a script without spaces', () => {
    const snippets = ['苹果、香蕉、葡萄、', '香蕉、苹果、一二三四五六、'];
    const { weak, added } = found(['苹果', '香蕉'], snippets, { language: 'zh', lim: 2 });
    expect(weak).toBe(false);
    expect(added).toContain('葡萄');
    expect(added).not.toContain('一二三四五六');
  });

  it('never takes a frequent word for a term', () => {
    const snippets = ['apple or pear', 'pear or apple', 'apple or the', 'apple or fig'];
    expect(found(FRUIT, snippets).added).toEqual(['fig']);
    expect(found(FRUIT, snippets, { frequent: ['fig'] }).added).toEqual(['the']);
  });
});

describe('lists', () => {
  it('joins every item of list 1 to every other', () => {
    const result = found(FRUIT, ['apple; fig; pear;', 'pear; lime; apple;']);
    expect(result.patterns).toContain('C1; (Ci;)+');
    expect(result.neighbours('apple')).toEqual(['fig', 'lime', 'pear']);
  });

  it('reaches the last item of list 2, behind its own infix', () => {
    const result = found(FRUIT, ['apple, fig, and pear', 'pear, lime, and apple', 'apple, pear, and plum']);
    expect(result.patterns).toContain('(Ci,)+ Ci, and Cn');
    expect(result.neighbours('plum')).toEqual(['apple', 'pear']);
  });

  it('does not take what follows a list for its last item', () => {
    const result = found(FRUIT, ['apple, pear, fig, near Rome', 'pear, apple, fig, near Oslo'], { frequent: ['near'] });
    expect(result.added).toEqual(['fig']);
  });

  it('does not take what precedes a pair for the first item of a list', () => {
    expect(found(FRUIT, ['fruit: apple or pear', 'fruit: pear or apple']).added).toEqual([]);
  });

  it.each([
    ['commas', ','.repeat(200_000)],
    ['one endless list', 'apple, pear, fig, '.repeat(200)],
    ['distinct items', Array.from({ length: 200 }, (_, i) => `apple, w${i}, pear`).join(', ')],
    ['one hyphenated word', 'a-'.repeat(50_000)],
  ])('keeps the edges linear on %s', (_name, text) => {
    const { terms } = found(FRUIT, [text, 'apple, pear', 'pear, apple']);
    expect(Math.max(...terms.slice(2).map(({ inside, outside }) => inside + outside), 0)).toBeLessThan(60);
    expect(terms.slice(0, 2).map(({ key }) => key)).toEqual(FRUIT);
  });
});

describe('the pattern graph', () => {
  const rolesOf = (edges, barred = []) => {
    const graph = new PatternGraph();
    for (const [from, to] of edges.split(' ')) graph.addEdge(from, to);
    return Object.fromEntries(graph.roles(new Set(['A', 'B']), new Set(barred)));
  };
  const SEEDS = { A: 'seed', B: 'seed' };

  it('makes core of a term joined both ways to two seeds, whatever else it is joined to', () => {
    expect(rolesOf('Ax xA Bx xB x1 x2 x3 12 23')).toEqual({ ...SEEDS, x: 'core' });
    expect(rolesOf('Ax xA Bx x1 x2 x3 12 23')).toEqual(SEEDS);
  });

  it('makes rest of a term with more neighbours inside the core than outside', () => {
    // y has x and A against z; z has A against y, which is a tie.
    expect(rolesOf('Ax xA Bx xB xy yA yz Az')).toEqual({ ...SEEDS, x: 'core', y: 'rest' });
  });

  it('counts a neighbour once, however many edges lead to it', () => {
    expect(rolesOf('Ay Ay yA yz')).toEqual(SEEDS);
  });

  it('keeps a barred term outside, where it weighs against its neighbours', () => {
    expect(rolesOf('Ax xA Bx xB xy Ay', ['x'])).toEqual(SEEDS);
  });
});

it('finds the same terms in any order of snippets, each with an example that holds it', () => {
  const word = fc.constantFrom('apple', 'pear', 'fig', 'Lime', 'and', 'or', ',', ',', '.', 'the');
  const snippet = fc.array(word, { maxLength: 12, size: 'max' }).map((words) => words.join(' '));
  const summary = ({ terms }) =>
    terms.map(({ key, role, inside, outside }) => [key, role, inside, outside].join()).sort();
  fc.assert(
    fc.property(fc.array(snippet, { maxLength: 20, size: 'max' }), fc.constantFrom(1, 2), (snippets, lim) => {
      const result = found(FRUIT, snippets, { lim });
      expect(summary(found(FRUIT, snippets.toReversed(), { lim }))).toEqual(summary(result));
      for (const { example, key } of result.terms.slice(2)) {
        expect(example.text).toContain(example.match);
        expect(example.match.toLowerCase()).toBe(key);
      }
    }),
  );
});
