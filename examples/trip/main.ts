import { startService, validateRequestValue } from '@backstitch/runtime';
import { readParticipantConfig, startParticipant } from '@backstitch/saga';
import { Router } from 'express';
import { z } from 'zod';
import { participants } from './participants.ts';
import { tripSchema } from './saga.ts';

const name = z.enum(['agency', 'hotel', 'airline']).parse(process.argv[2]);
const config = readParticipantConfig();
const migrationsDirectory = new URL('migrations/', import.meta.url);
const service = await startService({ name, config, migrationsDirectory });
const participant = await startParticipant(service, participants[name], { config });

const tripRouter = Router().post('/trips', async (request, response) => {
  const trip = validateRequestValue(tripSchema, request.body);
  const { after } = await participant.submit({ type: 'request.book', ...trip });
  response.status(202).json({ status: after?.status });
});
await participant.listen({ routes: name === 'agency' ? [tripRouter] : [] });
