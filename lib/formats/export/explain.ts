import { describePlace } from '../../common/place.ts';
import type { Result, Term, Translation } from '../../concept/result.ts';
import { alignColumns, shown } from './columns.ts';
import { glossOf } from './results.ts';

const PATTERNS = 15;
const CANDIDATES = 8;
const NEIGHBOURS = 6;

/** Why a result is as it is, in blocks of lines. */
export function explanation(result: Result): string[][] {
  const { queries, snippets, rounds, milliseconds, inputTokens, outputTokens } = result.spent;
  const sections: [string, string[]][] = [
    [
      'Senses (* chosen; overrule one with --sense SEED=TERM)',
      alignColumns(
        result.translations.flatMap((translation) => senseRows(translation, result.method)),
        [3],
      ),
    ],
    ['Patterns, with their matches', patternLines(result)],
    ['Evidence', result.terms.flatMap(evidenceLines)],
    ['Failed queries', (result.partial ?? []).map(shown)],
    [
      'Spent',
      [
        `${result.method} method, with ${result.evidence.join(', ')} evidence`,
        `queries ${queries}, snippets ${snippets}, rounds ${rounds}, ${Math.round(milliseconds)} ms`,
        ...(inputTokens === undefined ? [] : [`tokens ${inputTokens} in, ${outputTokens} out`]),
      ],
    ],
  ];
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [heading, ...lines.map((line) => `  ${line}`)]);
}

function senseRows({ seed, term, candidates }: Translation, method: Result['method']): string[][] {
  if (candidates.length === 0) return [[seed, '', term ?? '(no dictionary has it)']];
  const listed = candidates.filter((candidate, index) => index < CANDIDATES || candidate.term === term);
  const rows = listed.map((candidate, index) => [
    index === 0 ? seed : '',
    candidate.term === term ? '*' : '',
    candidate.term,
    // The paper's F is a ratio of counts, and often tiny.
    method === 'paper' ? String(Number(candidate.score.toPrecision(2))) : candidate.score.toFixed(2),
    candidate.definition ?? '',
  ]);
  return [...rows, ...more(candidates.length - listed.length).map((text) => ['', '', text])];
}

function patternLines({ patterns }: Result): string[] {
  const rows = patterns.slice(0, PATTERNS).map(({ pattern, matches }) => [String(matches), pattern]);
  return [...alignColumns(rows, [0]), ...more(patterns.length - rows.length)];
}

function evidenceLines(term: Term): string[] {
  const { confidence, origin, role, forms, neighbours, example, definition, kindOf, reasons = {} } = term;
  const moves = Object.entries(reasons)
    .filter(([, logOdds]) => Math.abs(logOdds) >= 0.05)
    .map(([kind, logOdds]) => `${kind} ${logOdds > 0 ? '+' : ''}${logOdds.toFixed(1)}`);
  const gloss = term.gloss ? ` = ${shown(glossOf(term))}` : '';
  const others = [...neighbours.slice(0, NEIGHBOURS).map(shown), ...more(neighbours.length - NEIGHBOURS)];
  const details = [
    term.modelOnly && 'model only: the language model alone vouches for it',
    term.unattested && 'unattested: no dictionary, frequency list or text has it',
    moves.length > 0 && `log-odds: ${moves.join(', ')}`,
    definition && `means: ${shown(definition)}`,
    kindOf && `a kind of: ${shown(kindOf)}`,
    forms.length > 0 && `forms: ${forms.map(shown).join(', ')}`,
    neighbours.length > 0 && `${example ? 'found with' : 'near'}: ${others.join(', ')}`,
    example &&
      `${example.language}: ${shown(example.match ? example.text.replace(example.match, '[$&]') : example.text)}`,
    example?.file && `in: ${shown(describePlace(example))}`,
  ];
  return [
    `${shown(term.term)}${gloss} (${confidence.toFixed(2)}, ${origin}, ${role})`,
    ...details.filter(Boolean).map((line) => `    ${line}`),
  ];
}

function more(count: number): string[] {
  return count > 0 ? [`and ${count} more`] : [];
}
