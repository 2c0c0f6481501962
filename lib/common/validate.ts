import * as v from 'valibot';
import { InputError, quote } from './errors.ts';

/** Checks `input` against a schema, and names the first field at fault in one line. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  subject: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  const field = path === null ? `The ${subject}` : `The ${subject}'s ${quote(path)}`;
  if (issue.expected === 'never') throw new InputError('unknown-field', `${field} is not a known field.`);
  if (issue.input === undefined) throw new InputError('missing-field', `${field} is missing.`);
  const wanted = issue.expected ?? `an ${issue.type}`;
  throw new InputError('bad-value', `${field} must be ${wanted}, not ${quote(issue.input)}.`);
}
