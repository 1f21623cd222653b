import { cp, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ConsoleClient } from '@backstitch/client';
import type { Stack } from '@backstitch/stack';

const MAX_TIMELINES = 20;

/** Saves the health, dead letters, logs and timelines of `orderIds` in a new directory, and returns its path. */
export async function saveDiagnostics(
  stack: Stack,
  client: ConsoleClient,
  orderIds: string[],
): Promise<string> {
  const outputDirectory = await mkdtemp(join(tmpdir(), 'backstitch-chaos-'));
  async function saveResponse(name: string, request: Promise<unknown>): Promise<void> {
    const response = await request.catch((error: unknown) => ({ error: String(error) }));
    await writeFile(join(outputDirectory, `${name}.json`), JSON.stringify(response, null, 2));
  }

  await saveResponse('health', client.getHealth());
  await saveResponse('dead-letters', client.listDeadLetters());
  for (const orderId of [...new Set(orderIds)].slice(0, MAX_TIMELINES))
    await saveResponse(`timeline-${orderId}`, client.getTimeline(orderId));
  await cp(join(stack.home, 'logs'), join(outputDirectory, 'logs'), { recursive: true });
  return outputDirectory;
}
