// Runs `dictionary add` on generated files in each format, of 10 and 100 MB or the sizes given.
//
//   node bench/dictionary-formats.ts [MB...]
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hash } from '../lib/common/random.ts';
import { heading, row, runCommand, scratchFolder } from './report.ts';

interface Format {
  opening?: string;
  entry(en: string, de: string, at: number): string;
  closing?: string;
}

const SKOS = 'http://www.w3.org/2004/02/skos/core#';

const FORMATS: Record<string, Format> = {
  TBX: {
    opening: '<tbx><text><body>\n',
    entry: (en, de, at) =>
      `<conceptEntry id="c${at}"><langSec xml:lang="en"><termSec><term>${en}</term></termSec></langSec><langSec xml:lang="de"><termSec><term>${de}</term></termSec></langSec></conceptEntry>`,
    closing: '</body></text></tbx>',
  },
  TMX: {
    opening: '<tmx version="1.4"><body>\n',
    entry: (en, de) => `<tu><tuv xml:lang="en"><seg>${en}</seg></tuv><tuv xml:lang="de"><seg>${de}</seg></tuv></tu>`,
    closing: '</body></tmx>',
  },
  XLIFF: {
    opening: '<xliff version="1.2"><file source-language="en" target-language="de"><body>\n',
    entry: (en, de, at) => `<trans-unit id="${at}"><source>${en}</source><target>${de}</target></trans-unit>`,
    closing: '</body></file></xliff>',
  },
  PO: {
    opening: 'msgid ""\nmsgstr "Language: de\\n"\n\n',
    entry: (en, de, at) => `#: src/window.c:${at}\nmsgid "${en}"\nmsgstr "${de}"\n`,
  },
  'SKOS, Turtle': {
    opening: `@prefix skos: <${SKOS}> .\n`,
    entry: (en, de, at) => `<http://example.org/c${at}> a skos:Concept; skos:prefLabel "${en}"@en, "${de}"@de .`,
  },
  'SKOS, RDF/XML': {
    opening: `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:skos="${SKOS}">\n`,
    entry: (en, de, at) =>
      `<skos:Concept rdf:about="http://example.org/c${at}"><skos:prefLabel xml:lang="en">${en}</skos:prefLabel><skos:prefLabel xml:lang="de">${de}</skos:prefLabel></skos:Concept>`,
    closing: '</rdf:RDF>',
  },
};

/** Returns the number of entries. */
function generate(path: string, { opening = '', entry, closing = '' }: Format, megabytes: number): number {
  writeFileSync(path, opening);
  let count = 0;
  for (let size = 0; size < megabytes * 1e6; ) {
    const entries = Array.from({ length: 1000 }, () => {
      const word = hash(String(++count)).toString(36);
      return `${entry(`term ${word}`, `Wört${word}`, count)}\n`;
    });
    const bytes = Buffer.from(entries.join(''));
    appendFileSync(path, bytes);
    size += bytes.length;
  }
  appendFileSync(path, closing);
  return count;
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10, 100];
const folder = scratchFolder();
const [home, path] = [join(folder, 'home'), join(folder, 'glossary')];
heading('Format', 'MB', 'Pairs', 'MB per CPU second', 'Peak MB');
for (const [name, format] of Object.entries(FORMATS)) {
  for (const megabytes of sizes) {
    const pairs = generate(path, format, megabytes);
    const { cpuSeconds, peakMegabytes } = runCommand(home, 'dictionary', 'add', '--from', 'en', '--to', 'de', path);
    row(name, megabytes, pairs.toLocaleString('en'), (megabytes / cpuSeconds).toFixed(1), peakMegabytes.toFixed(0));
    rmSync(home, { recursive: true });
  }
}
