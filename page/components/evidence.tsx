import { describePlace } from '../../lib/common/place.ts';
import type { Result, Term } from '../../lib/concept/result.ts';
import type { Row } from '../state/verdicts.ts';
import { Occurrences } from './occurrences.tsx';
import { directionOf, Sentence, useLanguageName, Word, Words } from './text.tsx';

const ORIGINS: Record<Term['origin'], string> = {
  translation: 'The translation of a seed.',
  user: 'Accepted by you.',
  vectors: 'Near the seeds in meaning and use.',
  text: 'Found in text.',
  bridge: "Found in another language's text, and translated.",
  wordnet: 'A sibling of the seeds in WordNet.',
  llm: 'Proposed by the language model.',
  list: 'It is in your list, and little else speaks for it.',
};

export function Evidence({ row: { term }, result, onPick }: { row: Row; result: Result; onPick(term: string): void }) {
  const nameOf = useLanguageName();
  const { example, forms } = term;
  const neighbours = term.neighbours.filter((other) => result.terms.some((listed) => listed.term === other));
  return (
    <div class="evidence">
      <h2>
        Why <Word text={term.term} lang={result.to} />?
      </h2>
      <p class="muted">
        {ORIGINS[term.origin]} {term.definition && `Meaning: ${term.definition}.`}{' '}
        {term.kindOf && `A kind of ${term.kindOf}.`} {term.modelOnly && 'Nothing else vouches for it.'}{' '}
        {term.unattested && 'No dictionary, frequency list or text has it.'}{' '}
        {term.role === 'core' && 'Tied to two or more seeds.'}{' '}
        {example && example.language !== result.to && `The sentence is in ${nameOf(example.language)}.`}
      </p>
      {example && <Sentence example={example} neighbours={neighbours} />}
      {example?.file && (
        <p class="muted">
          <bdi>{describePlace(example)}</bdi>
        </p>
      )}
      <Occurrences key={term.term} term={term} result={result} />
      {neighbours.length > 0 && (
        <>
          <h3>{example ? 'Found with' : 'Near'}</h3>
          <ul class="chips" dir={directionOf(result.to)}>
            {neighbours.map((other) => (
              <li key={other}>
                <button type="button" onClick={() => onPick(other)}>
                  <Word text={other} lang={result.to} />
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      {forms.length > 0 && (
        <>
          <h3>Also written</h3>
          <Words words={forms} lang={result.to} />
        </>
      )}
    </div>
  );
}

export function Patterns({ result: { patterns, to } }: { result: Result }) {
  if (patterns.length === 0) return null;
  return (
    <details class="card fold">
      <summary>
        Patterns <span class="muted">{patterns.length}</span>
      </summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Pattern</th>
            <th scope="col">Matches</th>
          </tr>
        </thead>
        <tbody>
          {patterns.map(({ pattern, matches }) => (
            <tr key={pattern}>
              <td>
                <span lang={to} dir={directionOf(to)}>
                  {pattern}
                </span>
              </td>
              <td>{matches.toLocaleString('en')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Sources({ result: { sources } }: { result: Result }) {
  if (sources.length === 0) return null;
  return (
    <details class="card fold">
      <summary>
        Sources and licences <span class="muted">{sources.length}</span>
      </summary>
      <ul>
        {sources.map(({ name, licence, url }) => (
          <li key={name}>
            {url && /^https?:\/\//.test(url) ? (
              <a href={url} target="_blank" rel="noreferrer">
                {name}
              </a>
            ) : (
              <bdi>{name}</bdi>
            )}{' '}
            <bdi class="muted">{licence}</bdi>
          </li>
        ))}
      </ul>
    </details>
  );
}
