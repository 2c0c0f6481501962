/** In the shape that Wikimedia asks for. A header holds ASCII alone, so anything else is percent-encoded. */
export function userAgent(contact?: string): string {
  return contact ? `wordkin/0.1 (${contact.replace(/[^ -~]+/gu, encodeURIComponent)})` : 'wordkin/0.1';
}
