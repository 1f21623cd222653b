import { createMessaging, kafkaTransport } from '@backstitch/messaging';
import { PrismaPg } from '@prisma/adapter-pg';
import { z } from 'zod';
import { type Prisma, PrismaClient } from './generated/client.ts';

const env = z.object({ DATABASE_URL: z.url(), KAFKA_BROKERS: z.string() }).parse(process.env);
const prisma = new PrismaClient({ adapter: new PrismaPg(env.DATABASE_URL) });
const transport = kafkaTransport({ brokers: env.KAFKA_BROKERS.split(','), topics: ['signups'] });
const signupSchema = z.object({ email: z.email() });

const messaging = await createMessaging<Prisma.TransactionClient, { step: string; email: string }, void>({
  name: 'accounts',
  sql: prisma,
  transaction: (work) => prisma.$transaction(work, { isolationLevel: 'ReadCommitted' }),
  transport,
  topics: ['signups'],
  read: (event) => ({ step: 'open account', ...signupSchema.parse(event.data()) }),
  keyOf: ({ email }) => email,
  async handle(tx, { deliveries, publish }) {
    for (const { step, email } of deliveries.map(({ input }) => input)) {
      if (step === 'sign up') publish({ topic: 'signups', key: email, type: 'signed.up', data: { email } });
      else await tx.account.create({ data: { email } });
    }
    return deliveries.map(() => undefined);
  },
});

const timeoutSignal = AbortSignal.timeout(60_000);
await messaging.submit({ step: 'sign up', email: 'ada@example.com' });
await messaging.untilPublished(timeoutSignal);
console.log('Sent again:', await messaging.replay(new Date(0)));
await messaging.untilPublished(timeoutSignal);
await messaging.untilConsumed(timeoutSignal);
console.log('Accounts:', await prisma.account.count());

await messaging.stop();
await Promise.all([transport.close(), prisma.$disconnect()]);
