import { expect, it, vi } from 'vitest';
import { createAdmission } from './admission.ts';

it("does not let one customer's flood of requests fill the total limit", async () => {
  // With the clock stopped there is only one sample, so the result depends on the estimate alone.
  using _now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const queries = { countByStatus: async () => 0 };
  const mailer = { snapshot: () => ({ health: 'OK', lifetime: { failed: 0, timedOut: 0, opened: 0 } }) };
  const admitOrder = createAdmission(queries, mailer, { total: 5, perCustomer: 3 });
  for (let index = 0; index < 100; index++) await admitOrder(30, 'flooder');
  expect([await admitOrder(30, 'ada'), await admitOrder(30, null), await admitOrder(30, 'bob')]).toEqual([
    true,
    true,
    false,
  ]);
});
