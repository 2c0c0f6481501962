import { quote } from '../../common/errors.ts';
import { alignColumns } from '../../formats/export/columns.ts';
import type { AddedFile, Corpus } from '../../sources/corpus/corpora.ts';
import { describePath } from '../../sources/corpus/read/inputs.ts';
import { formatBytes } from './progress.ts';

export function reportAdded(files: AddedFile[]): void {
  const having = (status: AddedFile['status']): AddedFile[] => files.filter((file) => file.status === status);
  for (const status of ['binary', 'empty'] as const) {
    const skipped = having(status);
    const some = skipped.slice(0, 3).map(({ path }) => describePath(path));
    if (skipped.length > 3) some.push('…');
    if (skipped.length > 0) console.error(`Left out ${count(skipped.length, `${status} file`)}: ${some.join(', ')}`);
  }
  const verbs = { added: 'Added', replaced: 'Replaced', unchanged: 'Already had' } as const;
  for (const [status, verb] of Object.entries(verbs)) {
    const some = having(status as keyof typeof verbs);
    const sum = (key: 'documents' | 'bytes'): number => some.reduce((total, file) => total + file[key], 0);
    if (some.length > 0) console.log(`${verb} ${count(some.length, 'file')}: ${size(sum('documents'), sum('bytes'))}.`);
  }
}

export function corpusTable(corpora: Corpus[]): string {
  const rows = corpora.map(({ language, name, files, documents, bytes, licence }) =>
    [language, name, files, documents, formatBytes(bytes), licence].map((cell) => cell.toLocaleString('en')),
  );
  return alignColumns([['lang', 'name', 'files', 'documents', 'size', 'licence'], ...rows]).join('\n');
}

export function describeCorpus({ name, documents, bytes }: Corpus): string {
  return `${quote(name)} (${size(documents, bytes)})`;
}

function size(documents: number, bytes: number): string {
  return `${count(documents, 'document')}, ${formatBytes(bytes)}`;
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}
