import type { LanguageTag } from '../../text/language.ts';
import { entriesOf, type Label, labelsOf } from './entries.ts';
import { byConcept, sourcesOf } from './results.ts';
import type { Outcomes } from './types.ts';
import { XML_DECLARATION, xmlText } from './xml.ts';

const OPENING = `${XML_DECLARATION}<tbx xmlns="urn:iso:std:iso:30042:ed-2" type="TBX-Basic" style="dca" xml:lang="en">
<tbxHeader><fileDesc><sourceDesc><p>Made by wordkin. Each entry names its sources and their licences.</p></sourceDesc></fileDesc></tbxHeader>
<text><body>
`;

/** TBX-Basic, of ISO 30042:2019. An entry is one member, and its subject field is the concept. */
export async function* tbx(outcomes: Outcomes): AsyncGenerator<string> {
  yield OPENING;
  let count = 0;
  for await (const results of byConcept(outcomes)) {
    const [{ id, from }] = results;
    const about = [
      `  <descrip type="subjectField">${xmlText(id)}</descrip>`,
      `  <admin type="source">${xmlText(sourcesOf(results).join('; '))}</admin>`,
    ];
    const lines = entriesOf(results).flatMap((entry) => [
      `<conceptEntry id="c${++count}">`,
      ...about,
      ...[...labelsOf(entry, from)].flatMap(([language, terms]) => [
        `  <langSec xml:lang="${xmlText(language)}">`,
        ...terms.map((term) => `    <termSec>${termSection(term, language)}</termSec>`),
        '  </langSec>',
      ]),
      '</conceptEntry>',
    ]);
    yield lines.map((line) => `${line}\n`).join('');
  }
  yield '</body></text>\n</tbx>\n';
}

function termSection({ term, confidence, origin, example }: Label, language: LanguageTag): string {
  const context = example?.language === language ? `<descrip type="context">${xmlText(example.text)}</descrip>` : '';
  const note = confidence === undefined ? '' : `<note>Confidence ${confidence.toFixed(2)}, from ${origin}</note>`;
  return `<term>${xmlText(term)}</term>${context}${note}`;
}
