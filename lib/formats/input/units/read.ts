import { InputError, quote } from '../../../common/errors.ts';
import { obtain } from '../../../common/obtain.ts';
import { type LanguageTag, resolveLanguage } from '../../../text/language.ts';
import type { Sniffed } from '../sniff.ts';
import type { UnitFile } from './types.ts';

/** What may stand above an XML document's root: instructions, comments, and a document type with its declarations. */
const PROLOG = /<\?.*?\?>|<!--.*?(?:-->|$)|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>/gis;
const ROOT = /^\s*<(?:[\w.-]+:)?([\w.-]+)[\s/>]/;
const TURTLE = /^(@prefix\s|@base\s|(prefix\s+[\w.-]*:|base)\s*<|(<\w+:[^\s>]*>|_:\S+)\s+(<\w+:|a\s))/i;

/** Reads TBX, SKOS, TMX, XLIFF or PO, told by its start. Undefined for a file that is neither these nor XML. */
export async function openUnits({ name, start, text }: Sniffed): Promise<UnitFile | undefined> {
  const uncommented = start.replace(/^[ \t]*#.*/gm, '').trimStart();
  if (/^msg(id|ctxt)\s*"/.test(uncommented)) {
    return { format: 'PO', units: (await import('./po.ts')).poUnits(text(), name) };
  }
  const root = ROOT.exec(start.replace(PROLOG, ''))?.[1];
  switch (root?.toLowerCase()) {
    case 'martif':
    case 'tbx':
      return { format: 'TBX', units: (await import('./tbx.ts')).tbxUnits(text(), name) };
    case 'tmx':
      return { format: 'TMX', units: (await import('./tmx.ts')).tmxUnits(text(), name) };
    case 'xliff':
      return { format: 'XLIFF', units: (await import('./xliff.ts')).xliffUnits(text(), name) };
  }
  if (root === 'RDF' || TURTLE.test(uncommented)) {
    return { format: 'SKOS', units: (await import('./skos.ts')).skosUnits(text(), name, root === 'RDF') };
  }
  if (!/^<(\?xml|!)/.test(start) && !(root && new RegExp(`</([\\w.-]+:)?${root}>|^<[^>]* xmlns`).test(start)))
    return undefined;
  const what = root ? `starts with the element ${quote(root)}` : 'is XML';
  throw new InputError('bad-file', `${name} ${what}, and is none of TBX, TMX, XLIFF or SKOS.`);
}

/** Resolves the tags of one file, each once. Undefined for a language that wordkin lacks. */
export function languageResolver(): (tag: string) => LanguageTag | undefined {
  const known = new Map<string, { tag?: LanguageTag }>();
  return (tag) =>
    obtain(known, tag, () => {
      try {
        return { tag: resolveLanguage(tag) };
      } catch {
        return {};
      }
    }).tag;
}
