import { Refusal } from '../../platform/http/errors.ts';
import type { ModelLimits, TokenLedger } from './types.ts';

export interface Allowance {
  tokens: number;
  /** Replaces the tokens that were set aside by those that were used. */
  settle(used: number): Promise<void>;
}

/**
 * Sets tokens aside before a request is made, so that requests in flight together cannot pass a cap.
 * Near a cap it gives fewer than `most`, and throws a `Refusal` if not even `least` are left.
 */
export async function setAside(
  ledger: TokenLedger,
  batch: string,
  { batchTokens = 1_000_000, dayTokens = 5_000_000 }: ModelLimits,
  { least, most }: { least: number; most: number },
): Promise<Allowance> {
  const accounts = [
    { name: `batch ${batch}`, cap: batchTokens, period: 'batch' },
    { name: `day ${new Date().toISOString().slice(0, 10)}`, cap: dayTokens, period: 'day' },
  ];
  const add = (tokens: number): Promise<number[]> =>
    Promise.all(accounts.map(({ name }) => ledger.add(name, tokens))).catch((error: Error) => {
      // What cannot be counted is not spent.
      throw new Refusal(error.message, 'fatal');
    });
  const left = (await add(most)).map((total, index) => accounts[index]!.cap - (total - most));
  const spent = accounts.find((_, index) => left[index]! < least);
  const tokens = spent ? 0 : Math.min(most, ...left);
  if (tokens < most) await add(tokens - most);
  if (spent) {
    const { cap, period } = spent;
    throw new Refusal(`the cap of ${cap} tokens for a ${period} leaves too few for another question`, 'request');
  }
  return { tokens, settle: async (used) => void (await add(used - tokens)) };
}
