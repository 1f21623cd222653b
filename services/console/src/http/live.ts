import { createRetryableProblem } from '@backstitch/runtime';
import { Router } from 'express';
import type { LiveFeed } from '../handlers/live.ts';
import type { AuditMonitor } from '../handlers/live-audit.ts';

const MAX_SUBSCRIBERS = 100;
const MAX_UNSENT_BYTES = 1024 * 1024;

export function createLiveRouter(feed: LiveFeed, audit: AuditMonitor, stopSignal: AbortSignal): Router {
  let subscriberCount = 0;
  return Router()
    .get('/live', (_request, response) => {
      if (subscriberCount >= MAX_SUBSCRIBERS)
        throw createRetryableProblem(503, `Too many live streams: the limit is ${MAX_SUBSCRIBERS}.`, 5);
      subscriberCount += 1;
      response.set({ 'Content-Type': 'application/x-ndjson', 'X-Accel-Buffering': 'no' }).flushHeaders();
      const unsubscribe = feed.subscribe((frame) => {
        // A disconnected subscriber reconnects, and receives the whole history again.
        if (stopSignal.aborted || response.writableLength > MAX_UNSENT_BYTES) response.destroy();
        else response.write(`${JSON.stringify(frame)}\n`);
      });
      response.once('close', () => {
        subscriberCount -= 1;
        unsubscribe();
      });
    })
    .post('/live/audit', async (_request, response) => response.json(await audit.auditAllOrders()));
}
