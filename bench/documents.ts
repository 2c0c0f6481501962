// Times whole `corpus add` processes on the same generated English in each format.
//
//   node bench/documents.ts [MEGABYTES]... [FORMAT]...
//
// The size is that of the text: 10 MB by default. The processes run the build, so run `npm run build` first.
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeUTF8 as html } from 'entities';
import { column, docxOf, pdfOf, xlsxOf } from '../test/support/office.ts';
import { english } from './english.ts';
import { runCommand, scratchFolder } from './report.ts';

interface Section {
  title: string;
  paragraphs: string[];
  items: string[];
}

/** These are read whole, so more text than this comes in several files, as it would from their programs. */
const WHOLE = { formats: ['pdf', 'docx', 'xlsx'], megabytes: 10 };
const PAGE_LINES = 45;

const wrapped = (text: string): string[] => text.match(/\S.{0,71}(?= |$)|\S+/g) ?? [];
const linesOf = ({ title, paragraphs, items }: Section, bullet = '- '): string[] => [
  title,
  ...paragraphs,
  ...items.map((item) => bullet + item),
];
const wrappedLines = ({ title, paragraphs, items }: Section): string[] =>
  [[title], ...paragraphs.map(wrapped), items.map((item) => `• ${item}`)].flatMap((lines) => [...lines, '']);
const rowsOf = (sections: Section[]): string[][] => [
  ['id', 'text'],
  ...sections.flatMap((section) => linesOf(section, '')).map((text, at) => [String(at), text]),
];
const tagged = (tag: string, texts: string[]): string => texts.map((text) => `<${tag}>${text}</${tag}>\n`).join('');
const linked = (text: string): string => html(text).replace(/\w{11,}/g, '<a href="/$&">$&</a>');

const FORMATS: Record<string, (sections: Section[]) => string | Buffer> = {
  txt: (sections) => sections.flatMap((section) => linesOf(section)).join('\n'),
  'wrapped.txt': (sections) => sections.flatMap(wrappedLines).join('\n'),
  md: (sections) => sections.map((section) => `## ${linesOf(section).join('\n\n')}\n\n`).join(''),
  html: (sections) =>
    sections
      .map(
        ({ title, paragraphs, items }) =>
          `${tagged('h2', [title])}${tagged('p', paragraphs.map(linked))}<ul>${tagged('li', items)}</ul>`,
      )
      .join(''),
  csv: (sections) =>
    rowsOf(sections)
      .map(([id, text]) => `${id},"${text!.replaceAll('"', '""')}"\n`)
      .join(''),
  xlsx: (sections) => xlsxOf([rowsOf(sections)]),
  docx: (sections) => docxOf(sections.flatMap((section) => linesOf(section))),
  pdf(sections) {
    const lines = sections.flatMap(wrappedLines);
    const pages = Array.from({ length: Math.ceil(lines.length / PAGE_LINES) }, (_, page) => page * PAGE_LINES);
    return pdfOf(pages.map((first) => column(lines.slice(first, first + PAGE_LINES))));
  },
};

let written = 0;

function sectionsOf(megabytes: number): Section[] {
  const sections: Section[] = [];
  for (let size = 0; size < megabytes * 1e6; size += linesOf(sections.at(-1)!).join('\n').length) {
    const paragraphs = Array.from(
      { length: 6 },
      () => `${english(written++).replace(/^./, (first) => first.toUpperCase())}.`,
    );
    const [title = 'Notes', ...items] = paragraphs.join(' ').match(/[a-z]{7,}/g) ?? [];
    sections.push({ title, paragraphs, items: items.slice(0, 5) });
  }
  return sections;
}

const given = process.argv.slice(2);
const [sizes, formats] = [given.map(Number).filter(Boolean), given.filter((each) => each in FORMATS)];
const [home, input] = ['home', 'input'].map((name) => join(scratchFolder(), name)) as [string, string];

console.log(
  '| Format | MB of text | MB of files | Seconds | CPU seconds | MB/s | Peak MB |\n|---|--:|--:|--:|--:|--:|--:|',
);
for (const megabytes of sizes.length > 0 ? sizes : [10]) {
  for (const format of formats.length > 0 ? formats : Object.keys(FORMATS)) {
    const files = WHOLE.formats.includes(format) ? Math.ceil(megabytes / WHOLE.megabytes) : 1;
    let bytes = 0;
    written = 0;
    mkdirSync(input);
    for (let file = 0; file < files; file++) {
      const path = join(input, `${file}.${format}`);
      writeFileSync(path, FORMATS[format]!(sectionsOf(megabytes / files)));
      bytes += statSync(path).size;
    }
    const { seconds, cpuSeconds, peakMegabytes } = runCommand(home, 'corpus', 'add', '--lang', 'en', input);
    const figures = [bytes / 1e6, seconds, cpuSeconds, megabytes / seconds].map((figure) => figure.toFixed(1));
    console.log(`| ${[format, megabytes, ...figures, Math.round(peakMegabytes)].join(' | ')} |`);
    for (const path of [home, input]) rmSync(path, { recursive: true, force: true });
  }
}
