/** What a format numbers its parts by. */
export const UNITS = ['line', 'page', 'row', 'paragraph'] as const;
export type Unit = (typeof UNITS)[number];

/** Where a text stands: its file, and at most one number, counted from 1. */
export interface Place extends Partial<Record<Unit, number>> {
  /** Under the name of the folder that was added, if any. Never a whole path. */
  file?: string;
}

/** Such as "manuals/pump.pdf, page 3". */
export function describePlace(place: Place): string {
  const numbers = UNITS.flatMap((unit) => (place[unit] ? `${unit} ${place[unit]}` : []));
  return [place.file ?? [], numbers].flat().join(', ');
}
