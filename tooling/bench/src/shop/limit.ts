// The upper bound on throughput, with no engine and no broker. It is not durable: a crash loses every running saga.
import { createBatcher } from '@backstitch/messaging';
import { serveOrders } from './http-api.ts';
import { runSaga, type Steps } from './saga.ts';
import { singleSteps } from './steps.ts';
import { reserveAll, settleAll } from './store.ts';

const batchedSteps: Steps = {
  ...singleSteps,
  reserve: createBatcher(reserveAll).submit,
  settle: createBatcher(async (outcomes: Parameters<typeof settleAll>[0]) => {
    await settleAll(outcomes);
    return outcomes.map(() => undefined);
  }).submit,
};

await serveOrders((order) => runSaga(order, batchedSteps, (_name, step) => step()));
