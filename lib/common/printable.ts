/** What JSON leaves raw, and a terminal obeys or reorders text by. */
const RAW_CONTROLS = /[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu;

/** Without line breaks, terminal controls, or the marks that reorder the text around them. */
export function oneLine(text: string): string {
  return text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** JSON that parses to the same value, and is safe on a terminal. */
export function jsonText(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, null, indent) ?? 'null';
  return json.replace(RAW_CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
