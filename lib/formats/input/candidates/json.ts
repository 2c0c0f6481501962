const FENCED = /```[a-z]*\s([\s\S]*?)```/i;

/** The JSON in a chat model's answer, which may have its reasoning, a code fence or sentences around it. */
export function jsonIn(answer: string): unknown {
  const text = withoutReasoning(answer);
  const braced = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  for (const part of [text, FENCED.exec(text)?.[1] ?? '', braced]) {
    try {
      return JSON.parse(part);
    } catch {
      // The next part may be it.
    }
  }
  return undefined;
}

export function withoutReasoning(answer: string): string {
  return answer.split('</think>').at(-1)!;
}
