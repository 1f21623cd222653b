import { trafficRequestSchema } from '@backstitch/operator-api';
import { validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import type { TrafficGenerator } from '../handlers/traffic.ts';

export function createTrafficRouter(traffic: TrafficGenerator): Router {
  return Router()
    .get('/traffic', (_request, response) => response.json({ traffic: traffic.getStatus() }))
    .put('/traffic', (request, response) => {
      traffic.start(validateRequestValue(trafficRequestSchema, request.body));
      response.json({ traffic: traffic.getStatus() });
    })
    .delete('/traffic', (_request, response) => {
      traffic.stop();
      response.json({ traffic: null });
    });
}
