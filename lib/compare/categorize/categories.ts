import { obtain } from '../../common/obtain.ts';
import { oneLine } from '../../common/printable.ts';

/** A label typed on every row is not always typed alike. "Sports" and "sports" are one, spelled as it first was. */
export function categoryNamer(known: string[] = []): (category: string) => string {
  const names = new Map<string, string>();
  const name = (category: string): string =>
    obtain(names, oneLine(category).normalize('NFKC').toLowerCase().replace(/\.$/, ''), () => category.trim());
  for (const category of known) name(category);
  return name;
}
