import { once } from 'node:events';
import { createMessaging, kafkaTransport } from '@backstitch/messaging';
import { PrismaPg } from '@prisma/adapter-pg';
import { z } from 'zod';
import { awardPoints, readCompletion } from './award.ts';
import { PrismaClient } from './generated/client.ts';

const env = z.object({ DATABASE_URL: z.url(), KAFKA_BROKERS: z.string() }).parse(process.env);
const prisma = new PrismaClient({ adapter: new PrismaPg(env.DATABASE_URL) });
const transport = kafkaTransport({ brokers: env.KAFKA_BROKERS.split(','), topics: ['loyalty'] });

const messaging = await createMessaging({
  name: 'loyalty',
  sql: prisma,
  transaction: (work) => prisma.$transaction(work, { isolationLevel: 'ReadCommitted' }),
  transport,
  topics: ['orders'],
  read: readCompletion,
  keyOf: ({ orderId }) => orderId,
  handle: awardPoints,
  onEvent(event) {
    if (event.type === 'trouble') console.error(`Trouble while ${event.during}:`, event.error);
  },
});

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
await messaging.stop();
await Promise.all([transport.close(), prisma.$disconnect()]);
