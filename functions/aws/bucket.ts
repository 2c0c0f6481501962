import type { Readable } from 'node:stream';
import { DeleteObjectsCommand, GetObjectCommand, PutObjectCommand, paginateListObjectsV2 } from '@aws-sdk/client-s3';
import { ignore, s3 } from './clients.ts';
import { checkFormat, FORMAT } from './format.ts';
import { setting } from './settings.ts';

export const METADATA = { format: String(FORMAT) };

/** With `once`, the first write to a key stands and later ones do nothing. */
export async function putBytes(
  key: string,
  Body: Buffer,
  { once = false, type = 'application/octet-stream' } = {},
): Promise<void> {
  const command = new PutObjectCommand({
    Bucket: setting('BUCKET'),
    Key: key,
    Body,
    ContentType: type,
    Metadata: METADATA,
    ...(once && { IfNoneMatch: '*' }),
  });
  await s3.send(command).catch(ignore('PreconditionFailed'));
}

export function putJson(key: string, value: unknown): Promise<void> {
  return putBytes(key, Buffer.from(JSON.stringify(value ?? null)), { type: 'application/json' });
}

export async function getBytes(key: string): Promise<Buffer> {
  return Buffer.concat(await (await getStream(key)).toArray());
}

export async function getJson<Value>(key: string): Promise<Value> {
  return JSON.parse((await getBytes(key)).toString());
}

export async function getStream(key: string, abortSignal?: AbortSignal): Promise<Readable> {
  const { Body, Metadata } = await s3.send(new GetObjectCommand({ Bucket: setting('BUCKET'), Key: key }), {
    abortSignal,
  });
  checkFormat(Metadata?.format, key);
  return Body as Readable;
}

export async function listKeys(prefix: string): Promise<string[]> {
  const keys: string[] = [];
  for await (const page of paginateListObjectsV2({ client: s3 }, { Bucket: setting('BUCKET'), Prefix: prefix })) {
    keys.push(...(page.Contents ?? []).map(({ Key }) => Key!));
  }
  return keys;
}

export async function deleteKeys(keys: string[]): Promise<void> {
  for (let at = 0; at < keys.length; at += 1000) {
    const Objects = keys.slice(at, at + 1000).map((Key) => ({ Key }));
    const { Errors } = await s3.send(
      new DeleteObjectsCommand({ Bucket: setting('BUCKET'), Delete: { Objects, Quiet: true } }),
    );
    // A refusal comes inside a reply of 200.
    if (Errors?.length) throw new Error(`Cannot delete ${Errors[0]!.Key}: ${Errors[0]!.Message}`);
  }
}
