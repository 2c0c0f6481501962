import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../../lib/common/errors.ts';
import { listCorpora } from '../../../lib/sources/corpus/corpora.ts';
import { DOCUMENT_CHARACTERS, tidy } from '../../../lib/sources/corpus/read/pieces.ts';
import { indexed, readFile, textsOf, workspace } from './support.ts';

it.each([
  ['plain.txt', 'café\nthé\n'],
  ['windows.txt', '\ufeffcafé\r\n\r\n  thé \r\n'],
  ['scraped.txt', `café${'\n'.repeat(9000)}thé\0`],
  ['mac.txt', 'café\rthé'],
  ['packed.bin', Buffer.concat([gzipSync('café\n'), gzipSync('thé')])],
  ['wide.txt', Buffer.from('\ufeffcafé\nthé', 'utf16le')],
  ['big-endian.txt', Buffer.from('\ufeffcafé\nthé', 'utf16le').swap16(), { encoding: 'windows-1252' }],
  ['unmarked.txt', Buffer.from('café\nthé', 'utf16le'), { encoding: 'utf-16le' }],
  ['old.txt', Buffer.from('café\nthé', 'latin1'), { encoding: 'windows-1252' }],
  ['lines.jsonl.gz', gzipSync('{"text":"café"}\n\n{"text":null}\n{"id":1,"text":"thé"}')],
  ['unnamed', '{"page":{"body":"café"}}\n{"page":{"body":["thé"]}}', { field: 'page.body' }],
  ['array.json', JSON.stringify([{ text: 'café' }, { text: 'thé' }], null, 2)],
])('reads %s', async (name, content, options) => {
  expect(textsOf(await readFile(name, content, options))).toEqual(['café', 'thé']);
});

it.each([
  ['image.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), /image\.png" is binary/],
  ['old.txt', Buffer.from('tea\ncafé au lait', 'latin1'), /line 2: not valid utf-8.*--encoding/],
  ['cut.gz', gzipSync('a line\n'.repeat(1000)).subarray(0, 30), /damaged gzip/],
  ['broken.jsonl', '{"text":"a"}\n{"text":', /line 2: not valid JSON/],
  ['other.jsonl', '{"id":1,"body":"a"}', /no "text" field.*id, body.*--field/],
  ['number.jsonl', '{"text":7}', /line 1: the "text" field is not text/],
  ['long.jsonl', `{"text":"${'a'.repeat(17 << 20)}"}`, /over the limit of 16 MB/],
  ['blank.txt', ' \n\n', /no text in .*blank\.txt/],
])('refuses %s, and adds nothing of the files beside it', async (name, content, message) => {
  const { add, file, count } = workspace();
  const good = name === 'blank.txt' ? [] : [file('good.txt', 'oak')];
  const error = await add([...good, file(name, content)]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(await count('oak')).toBe(0);
});

it('keeps a record of several paragraphs as one document', async () => {
  const { add, file, ask } = workspace();
  await add(file('a.jsonl', JSON.stringify({ text: 'Oak, elm and ash\r\nYew, fir and pine' })));
  const both = await ask({ kind: 'all', terms: ['oak', 'pine'] });
  expect(both).toEqual({ count: 1, snippets: ['Oak, elm and ash Yew, fir and pine'] });
  expect((await ask({ kind: 'listed', forms: ['yew'] })).snippets).toEqual(['Yew, fir and pine']);
});

it('walks a folder, past hidden and binary files and a loop of links', async () => {
  const { add, file, root, count, options } = workspace();
  for (let at = 0; at < 1000; at++) file(`notes/${at % 10}/${at}.txt`, `note ${at}`);
  file('notes/.git/config', 'note');
  const photo = file('notes/photo.jpg', Buffer.of(255, 216, 0, 0));
  symlinkSync(join(root, 'notes'), join(root, 'notes/1/loop'));
  const files = await add(join(root, 'notes'));
  expect(files.filter(({ status }) => status !== 'added')).toMatchObject([{ path: photo, status: 'binary' }]);
  expect(await count('note')).toBe(1000);
  expect(listCorpora(options)).toMatchObject([{ name: 'notes', files: 1000, documents: 1000 }]);
});

it('indexes one endless line, and a list of 100,000 commas', async () => {
  const { ask, count } = await indexed('en', [`${'many words '.repeat(100_000)}needle`, `${'a,'.repeat(100_000)}pin`]);
  expect(await count('many')).toBe(12);
  for (const term of ['needle', 'pin']) {
    const { snippets } = await ask({ kind: 'phrase', term });
    expect(snippets.map((snippet) => snippet.endsWith(term) && snippet.length < 400)).toEqual([true]);
  }
});

it('loses and splits no character when it cuts a long document', () => {
  const unit = fc.string({ unit: fc.constantFrom('a', '𠀋', '。', ' ', 'e\u0301', ','), minLength: 1, maxLength: 5 });
  const property = fc.property(unit, (text) => {
    const long = text.repeat(250_000 / text.length);
    const pieces = tidy([{ text: long, at: 1 }]).map((piece) => piece.text);
    expect(pieces.join('').replaceAll(' ', '') === long.replaceAll(' ', '')).toBe(true);
    expect(pieces.every((piece) => piece.length <= DOCUMENT_CHARACTERS && piece.isWellFormed())).toBe(true);
  });
  fc.assert(property, { numRuns: 25 });
});
