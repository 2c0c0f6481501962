import { WordkinError } from '../../lib/common/errors.ts';

/** Every item in the job table and every object in the bucket carries this. */
export const FORMAT = 1;

export function checkFormat(format: unknown, name: string): void {
  if (Number(format) > FORMAT) {
    throw new WordkinError('newer-format', `${name} was written by a newer wordkin. Deploy that version.`);
  }
}
