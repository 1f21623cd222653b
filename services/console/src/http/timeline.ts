import { orderIdSchema } from '@backstitch/contracts';
import type { Timeline } from '@backstitch/operator-api';
import { validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';

export function createTimelineRouter(readTimeline: (orderId: string) => Promise<Timeline>): Router {
  return Router().get('/orders/:id/timeline', async (request, response) => {
    response.json(await readTimeline(validateRequestValue(orderIdSchema, request.params.id, 'id')));
  });
}
