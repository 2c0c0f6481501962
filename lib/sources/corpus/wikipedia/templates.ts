type Show = (parameters: string[]) => string | undefined;

const first: Show = ([text]) => text;
const second: Show = ([, text]) => text;
/** A link's target, unless it is given another text. */
const linked: Show = ([target, text]) => text || target;
const listed: Show = (items) => `\n${items.map((item) => `* ${item}`).join('\n')}\n`;
const wrapped: Show = (parts) => `\n${parts.at(-1)}\n`;

/** The templates that only dress their text, in the larger Wikipedias. The parser drops most of them whole. */
const TEMPLATES: [names: string, show: Show][] = [
  ['w wp wikt wiktionary-inline', linked],
  ['lang langx langue llang lingua idioma transl transliteration script', (parts) => parts.at(-1)],
  ['wikt-lang color colour font_color', second],
  ['nowrap nobr nobreak em strong small big smallcaps sc abbr tooltip vanchor nihongo ill interlanguage_link', first],
  ['lien 仮リンク link-en le ruby kapitälchen versalita', first],
  ['linktext', (parts) => parts.join('')],
  ['hlist ubl unbulleted_list bulleted_list ordered_list', listed],
  ['flatlist plainlist columns-list colonnes mehrspaltige_liste', wrapped],
];

const SHOWS = new Map(TEMPLATES.flatMap(([names, show]) => names.split(' ').map((name) => [name, show] as const)));

const INNERMOST = /\{\{([^{}|]{1,40})\|([^{}]*)\}\}/g;
/** A bar inside a link parts nothing. */
const PARAMETER = /(?:\[\[[^\]]{0,300}\]\]|[^|])+/g;
const NAMED = /^\s*([\w -]{1,30}?)\s*=/;

/** Replaces each template that only shows a word or a list by that. One may lie inside another. */
export function showTemplates(wikitext: string): string {
  return wikitext.replace(INNERMOST, shown).replace(INNERMOST, shown);
}

function shown(template: string, name: string, body: string): string {
  const key = name.trim().toLowerCase().replaceAll(' ', '_');
  const show = SHOWS.get(key) ?? (key.startsWith('lang-') ? first : undefined);
  if (!show) return template;
  const parameters = (body.match(PARAMETER) ?? []).flatMap((parameter) => {
    const [label = '', named] = NAMED.exec(parameter) ?? [];
    return named === undefined || /^(\d|text|liste)$/i.test(named) ? parameter.slice(label.length).trim() : [];
  });
  return (parameters.length > 0 && show(parameters)) || '';
}
