import { escapeUTF8 } from 'entities/escape';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportResults } from '../../../lib/formats/export/formats.ts';
import { sniff } from '../../../lib/formats/input/sniff.ts';
import { openUnits } from '../../../lib/formats/input/units/read.ts';
import { readPairs } from '../../../lib/sources/dictionary/read.ts';
import { anyTerms, resultOf, termOf } from '../../support/results.ts';

const inputOf = (content) => ({ name: 'glossary', bytes: Buffer.from(content) });

async function read(content, options = {}) {
  const { blocks } = await readPairs(inputOf(content), { from: 'en', to: 'de', ...options });
  return (await Array.fromAsync(blocks)).flatMap(({ pairs }) => pairs.map((pair) => pair.join('=')));
}

const tmx = (...pairs) =>
  `<tmx version="1.4"><header/><body>${pairs
    .map(([en, de]) => `<tu><tuv xml:lang="EN-GB"><seg>${en}</seg></tuv><tuv lang="de_AT"><seg>${de}</seg></tuv></tu>`)
    .join('\n')}</body></tmx>`;
const po = (body, language = 'de_AT') => `# A catalogue\nmsgid ""\nmsgstr "Language: ${language}\\n"\n\n${body}\n`;
const SKOS = 'http://www.w3.org/2004/02/skos/core#';

const FILES = {
  'TBX 2': `<?xml version="1.0"?><!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd"><!-- <tmx> --><martif><text><body>
    <termEntry><langSet xml:lang="en"><tig><term>apricot</term></tig></langSet>
    <langSet xml:lang="zu"><tig><term>ibhilikosi</term></tig></langSet><langSet xml:lang="de">
      <ntig><termGrp><term>Malete</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></termGrp></ntig>
      <ntig><termGrp><term>Aprikose (f.)</term></termGrp></ntig>
      <ntig><termGrp><term><hi>Marille</hi></term><termNote type="normativeAuthorization">preferredTerm</termNote></termGrp></ntig>
    </langSet></termEntry></body></text></martif>`,
  'TBX 3': `<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="urn:min" style="dct"><text><body><conceptEntry id="c1">
    <langSec xml:lang="en"><termSec><term>apricot</term></termSec></langSec><langSec xml:lang="de-AT">
      <termSec><term>Malete</term><min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus></termSec>
      <termSec><term>Marille</term></termSec><termSec><term><![CDATA[Aprikose]]></term></termSec>
    </langSec></conceptEntry></body></text></tbx>`,
  TMX: tmx(
    ['<bpt i="1">&lt;b&gt;</bpt>apricot<ept i="1">&lt;/b&gt;</ept>', 'Marille<ph>&lt;br/&gt;</ph>'],
    ['Eat an apricot.', 'Iss eine Marille.'],
    ['apricot', 'Aprikose'],
  ),
  'XLIFF 1.2': `<xliff version="1.2"><file source-language="de" target-language="en"><body><group>
    <trans-unit id="1"><source>Marille Aprikose</source>
      <seg-source><mrk mtype="seg" mid="1">Marille</mrk> <mrk mtype="seg" mid="2"><g id="1">Aprikose</g></mrk></seg-source>
      <target><mrk mtype="seg" mid="2">apricot</mrk> <mrk mtype="seg" mid="1">apricot</mrk></target></trans-unit>
    <trans-unit id="2"><source>Birne</source><target state="needs-translation">Birne</target></trans-unit>
    <trans-unit id="3"><source>Apfel</source><alt-trans><target>potato</target></alt-trans></trans-unit>
    <trans-unit id="4" translate="no"><source>Obst</source><target>Obst</target></trans-unit>
    </group></body></file></xliff>`,
  'XLIFF 2': `<x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="de"><x:file><x:unit id="1">
    <x:segment><x:source><x:pc id="1">apricot</x:pc></x:source><x:target>Marille</x:target></x:segment>
    <x:segment state="initial"><x:source>pear</x:source><x:target>pear</x:target></x:segment>
    <x:segment><x:source>apricot</x:source><x:target>Aprikose</x:target></x:segment></x:unit></x:file></x:xliff>`,
  PO: po(`msgid "apricot"\nmsgid_plural "apricots"\nmsgstr[0] "Mar"\n"ille"\nmsgstr[1] "Marillen"\n
#, c-format, fuzzy\nmsgid "pear"\nmsgstr "Bär"\n\nmsgid "constructor"\nmsgstr ""\n
msgctxt "north"\nmsgid "apricot"\nmsgstr "Aprikose"\n\n#~ msgid "plum"\n#~ msgstr "Zwetschke"`),
  Turtle: `# A thesaurus\n@prefix s: <${SKOS}> .\n<#all> s:prefLabel "fruit"@en, "Obst"@de; a s:ConceptScheme .
    <#a> s:altLabel "Aprikose"@de; s:hiddenLabel "Marile"@de . <#a> s:prefLabel "apricot"@en, "Marille"@de-AT .`,
  'SKOS-XL in N-Triples': `<urn:a> <${SKOS}prefLabel> "apricot"@en .\n<urn:a> <${SKOS}altLabel> "Aprikose"@de .
<urn:a> <http://www.w3.org/2008/05/skos-xl#prefLabel> _:m .\n_:m <http://www.w3.org/2008/05/skos-xl#literalForm> "Marille"@de .`,
  'RDF/XML': `<?xml version="1.0"?>\n<!DOCTYPE rdf:RDF [ <!ENTITY ex "http://example.org/"> ]>
    <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="${SKOS}"><s:Concept rdf:about="&ex;a" xml:lang="de">
    <s:prefLabel xml:lang="en">apricot</s:prefLabel><s:prefLabel>Marille</s:prefLabel><s:altLabel>Aprikose</s:altLabel></s:Concept></rdf:RDF>`,
};

describe.each(Object.entries(FILES))('%s', (_, content) => {
  test('gives the terms that are in use, the preferred first, in either direction', async () => {
    expect(await read(content)).toEqual(['apricot=Marille', 'apricot=Aprikose']);
    const windows = `\ufeff${content.replaceAll('\n', '\r\n')}`;
    expect(await read(windows, { from: 'de', to: 'en' })).toEqual(['Marille=apricot', 'Aprikose=apricot']);
  });

  test('names its languages when others are asked for', () =>
    expect(read(content, { to: 'fr' })).rejects.toThrow(/no terms in both en and fr. Its languages are .*de/));

  test('is refused when it is cut short', () =>
    expect(read(content.slice(0, content.lastIndexOf('Aprikose') + 4))).rejects.toMatchObject({ code: 'bad-file' }));
});

test.each([
  ['_Open File…', 'Datei ö_ffnen …', ['Open File=Datei öffnen']],
  ['Alarm:', 'Wecker(&amp;W):', ['Alarm=Wecker']],
  ['R&amp;D', 'Forschung &amp; Entwicklung', ['R&D=Forschung & Entwicklung']],
  ['1,3-butadiene', 'Buta-1,3-dien {n}', ['1,3-butadiene=Buta-1,3-dien']],
  ['St. Gallen bratwurst', 'St. Galler Bratwurst', ['St. Gallen bratwurst=St. Galler Bratwurst']],
  ['Are you sure?', 'Sind Sie sicher?', []],
  ['%d files', '%d Dateien', []],
  ['Delete {name}', '{name} löschen', []],
  ['From <ph/> on', 'Ab <ph/> fort', []],
  ['The file could not be opened now', 'Die Datei ging jetzt gerade nicht auf', []],
  ['12', '12', []],
])('of a memory, takes %j as a term or leaves it out', async (en, de, pairs) => {
  expect(await read(tmx([en, de], ['pear', 'Birne']))).toEqual([...pairs, 'pear=Birne']);
});

test.each([
  `<?xml version="1.0" encoding="ISO-8859-1"?>${tmx(['pine', 'Föhre'])}`,
  'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=ISO-8859-1\\n"\n\nmsgid "pine"\nmsgstr "Föhre"',
])('a file may state its encoding', async (content) => {
  expect(await read(Buffer.from(content, 'latin1'))).toEqual(['pine=Föhre']);
});

test.each(['tbx', 'skos', 'xlsx'])("wordkin's own %s is a glossary", async (format) => {
  const result = resultOf([termOf('Marille', { gloss: 'apricot', forms: ['Marillen'] }), 'Kriecherl']);
  expect(await read(await exportResults(format, [result]))).toEqual(['apricot=Marille']);
});

test('a long catalogue keeps its language and its flags throughout, and names a bad line', async () => {
  const entries = Array.from(
    { length: 12_000 },
    (_, at) => `${at % 2 ? '#, fuzzy' : '# sure'}\n\nmsgid "w${at}"\nmsgstr "W${at}"`,
  );
  const content = po(entries.join('\n'));
  expect(await read(content, { from: 'de', to: 'en' })).toEqual(
    Array.from({ length: 6000 }, (_, at) => `W${2 * at}=w${2 * at}`),
  );
  await expect(read(`${content}oops "x"`)).rejects.toThrow('line 48005: not a valid PO file');
});

test('units keep their text, however the bytes arrive', () =>
  fc.assert(
    fc.asyncProperty(anyTerms, fc.integer({ min: 1, max: 40 }), async (texts, size) => {
      const whole = Buffer.from(tmx(...texts.map((text) => [escapeUTF8(text), 'x'])));
      async function* bytes() {
        for (let at = 0; at < whole.length; at += size) yield whole.subarray(at, at + size);
      }
      const { units } = await openUnits(await sniff({ name: 'memory', bytes: bytes() }, {}));
      expect((await Array.fromAsync(units)).flat().map(({ variants }) => variants[0].text)).toEqual(texts);
    }),
    { numRuns: 30, seed: 1 },
  ));

test.each([
  ['<?xml version="1.0"?>\n<resources><string name="a">Marille, Aprikose</string></resources>', 'none of TBX, TMX'],
  ['<table>\n<tr><td>apricot</td>,<td>Marille</td></tr></table>', 'starts with the element "table"'],
  [tmx(['a &nbsp; b', 'c']), 'line 1: not valid XML (undefined entity)'],
  [`<tmx>${'<tu>'.repeat(200)}`, 'nested over 100 deep'],
  [tmx(['Eat an apricot.', 'Iss eine Marille.']), 'or are sentences'],
  [po('msgid "Birne"\nmsgstr "pear"', ''), 'seems to have de first and en second'],
  [FILES.TMX, 'has no columns', { toColumn: 2 }],
])('refuses %j', (content, message, options) =>
  expect(read(content, options)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  }),
);
