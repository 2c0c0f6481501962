import type { Place } from '../../common/place.ts';

/** No sentence holds a record separator that is followed by a brace. */
const SEPARATOR = '\x1e{';

/** A list's sentence as a snippet that also says where it stands. */
export function withPlace(sentence: string, place: Place): string {
  return `${sentence}\x1e${JSON.stringify(place)}`;
}

export function splitPlace(snippet: string): { text: string; place?: Place } {
  const at = snippet.lastIndexOf(SEPARATOR);
  if (at < 0) return { text: snippet };
  try {
    return { text: snippet.slice(0, at), place: JSON.parse(snippet.slice(at + 1)) };
  } catch {
    return { text: snippet };
  }
}
