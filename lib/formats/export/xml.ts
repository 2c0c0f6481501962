import { escapeUTF8 } from 'entities/escape';
import { oneLine } from '../../common/printable.ts';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** For content or an attribute. XML has no way to write control characters and noncharacters. */
export function xmlText(text: string): string {
  return escapeUTF8(oneLine(text).replace(/[\ufffe\uffff]/g, '\ufffd'));
}
