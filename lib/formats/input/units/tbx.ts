import type { Unit, Variant } from './types.ts';
import { descendantsOf, type Element, elementsOf, inherited, wordsOf } from './xml.ts';

/** The dialects and editions give a term's status these names. */
const STATUS = ['administrativeStatus', 'normativeAuthorization', 'usageStatus', 'status'];

/** TBX 2 (`martif`) and TBX 3, with data categories as attributes or as tags. */
export async function* tbxUnits(text: AsyncIterable<string>, name: string): AsyncGenerator<Unit[]> {
  for await (const entries of elementsOf(text, name, ['termEntry', 'conceptEntry'])) yield entries.map(unitOf);
}

function unitOf(entry: Element): Unit {
  const terms = descendantsOf(entry, 'tig', 'ntig', 'termSec').flatMap((section) => {
    const [term] = descendantsOf(section, 'term');
    const status = categories(section, STATUS).join(' ');
    const variant: Variant | undefined = term && {
      text: wordsOf(term),
      language: inherited(section, 'lang') ?? inherited(section, 'xml:lang'),
      deprecated: /deprecated|superseded|obsolete|forbidden|not ?recommended/i.test(status),
    };
    return variant ? { variant, preferred: /preferred/i.test(status) } : [];
  });
  return {
    id: entry.attributes.id,
    subject: categories(entry, ['subjectField'])[0],
    variants: terms.sort((a, b) => Number(b.preferred) - Number(a.preferred)).map(({ variant }) => variant),
  };
}

function categories(element: Element, names: string[]): string[] {
  return descendantsOf(element, 'termNote', 'descrip', ...names)
    .filter(({ name, attributes }) =>
      names.some((wanted) => wanted.toLowerCase() === (attributes.type ?? name).toLowerCase()),
    )
    .map(wordsOf);
}
