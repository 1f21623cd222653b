import { readJsonBody, UnreachableError } from './endpoint.ts';

/** Yields each line of the NDJSON `response` as it arrives. */
export async function* readJsonLines<Line>(response: Response): AsyncGenerator<Line> {
  if (!response.ok || response.body === null) return await readJsonBody(response);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let partialLine = '';
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (partialLine + chunk.value).split('\n');
      partialLine = lines.pop() ?? '';
      for (const line of lines) yield JSON.parse(line) as Line;
    }
  } catch (cause) {
    throw new UnreachableError(`The response from ${response.url} is incomplete or is not NDJSON`, { cause });
  } finally {
    await reader.cancel().catch(() => {});
  }
}
