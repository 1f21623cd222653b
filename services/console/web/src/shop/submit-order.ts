import type { NewOrder } from '@backstitch/client';
import { client } from '../data/api.ts';
import { sendIntent } from '../data/intent.ts';
import { createSessionStore } from '../data/store.ts';
import { shortenId } from '../ui/format.ts';
import { showToast } from '../ui/Toasts.tsx';

export interface OrderSubmission {
  key: string;
  order: NewOrder;
}

/** The last request, with its key, for the button that repeats it. */
export const lastSubmission = createSessionStore<OrderSubmission | null>('last-submission', null);
/** The order that is shown under the map. */
export const currentOrderId = createSessionStore<string | null>('current-order', null);

async function sendSubmission(submission: OrderSubmission): Promise<string> {
  lastSubmission.set(submission);
  const { id, replayed } = await client.placeOrder(submission.order, { key: submission.key });
  currentOrderId.set(id);
  if (replayed) showToast(`Same key, same order: …${shortenId(id)} came back, and no second one was made.`);
  return id;
}

/** Places `order`, and returns its id. */
export function submitOrder(order: NewOrder): Promise<string> {
  return sendIntent(order, (key) => sendSubmission({ key, order }));
}

/** Sends `submission` again with its key. If its outcome was unknown, the next equal order is a new one. */
export function repeatSubmission(submission: OrderSubmission): Promise<string> {
  return sendIntent(submission.order, () => sendSubmission(submission));
}
