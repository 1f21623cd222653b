import { describe, expect, it, onTestFinished } from 'vitest';
import { type ConsoleFixture, expectText, getButton, getRegion, ONE_MUG } from '../fixture.ts';

export function describeAccuracy({ openPage, getClient }: ConsoleFixture) {
  describe('the pages report the real state', () => {
    it('marks the audit, the stock and a search as stale while services hang', async () => {
      await getClient().placeOrder(ONE_MUG, { waitSeconds: 30 });
      const auditPage = await openPage('/audit');
      const ordersPage = await openPage('/orders');
      await expectText(getRegion(auditPage, 'Verdict'), 'Nothing missing');
      await expectText(ordersPage.getByRole('table'), 'MUG');

      const { parts } = await getClient().getHealth();
      const hungProcesses = parts.filter(({ name }) => name === 'order' || name === 'product');
      const sendSignal = (signal) => hungProcesses.map(({ pid }) => process.kill(pid, signal));
      sendSignal('SIGSTOP');
      try {
        await ordersPage.getByLabel('Search').fill('nobody@example.com');
        await expectText(ordersPage.getByRole('main'), /Nothing to show Order /);
        expect(await ordersPage.getByRole('table').count()).toBe(0);
        await expectText(getRegion(auditPage, 'Verdict'), /^Cannot check.*Product/);
        await expectText(auditPage.getByRole('main'), /may be out of date. Money/);
        await expectText(getRegion(auditPage, 'Stock levels'), /Product .* may be out of date/);
      } finally {
        sendSignal('SIGCONT');
      }
      await expectText(ordersPage.getByRole('main'), 'No order matches');
    });

    it('names a paused Order as the obstacle, and the money that is held', async () => {
      await getClient().addFault({ target: 'order', kind: 'pause' });
      const { id } = await getClient().placeOrder(ONE_MUG);
      const page = await openPage(`/orders/${id}`);
      await expectText(getRegion(page, 'Saga'), /Order[^.]* paused.*The gateway still holds \$12.00/);
    });

    it('shows a refusal as a refusal, and a partial fault as no outage', async () => {
      await getClient().addFault({ target: 'gateway', kind: 'down', rate: 0.1, operation: 'reversal' });
      const page = await openPage();
      await expectText(getButton(getRegion(page, 'Map'), /^Gateway/), 'Faulty');
      await page.getByLabel('Test card').selectOption('card_declined');
      await getButton(page, 'Place order').click();
      const refusal = page.locator('.step[data-tone=bad]');
      await expectText(refusal, /declined.* refusal/i);
      expect(await refusal.innerText()).not.toMatch(/compensat|pivot/);
    });

    it('shows the commands of an orchestrated order apart from its events', async () => {
      const page = await openPage();
      await getButton(page, 'Orchestration').click();
      await getButton(page, 'Place order').click();
      await page.locator('.marker[data-variant=command]').first().waitFor({ state: 'attached' });
      await expectText(
        getRegion(page, 'Your order'),
        /Completed.*Stock reserved compensatable command Product, on command stock.reserve → stock.reserved/,
      );
    });

    it('lists a forced breaker as a fault, and releases it with Heal all', async () => {
      const page = await openPage('/health');
      const breaker = getRegion(page, 'Payment → Gateway');
      await getButton(breaker, 'Hold open').click();
      await expectText(getRegion(page, 'Active faults'), 'gateway breaker forced open');
      await expectText(breaker, 'Open · held');
      await getButton(page, 'Heal all').click();
      await getRegion(page, 'Active faults').waitFor({ state: 'detached' });
      await expectText(breaker.locator('[aria-pressed=true]'), 'Automatic');
      expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN');
    });

    it('resumes a scenario after a reload, and reports that it was healed by hand', async () => {
      const scenario = (await getClient().listScenarios()).items.find(
        ({ name }) => name === 'gateway-outage',
      );
      onTestFinished(async () => void (await getClient().stopScenario()));
      // A paused Payment calls no gateway, so the scenario waits for its breaker to open instead of ending its fault.
      await getClient().addFault({ target: 'payment', kind: 'pause', seconds: 120 });
      const page = await openPage('/?panel=scenarios');
      await getButton(page, scenario.title).dblclick({ position: { x: 30, y: 10 } });
      await expectText(getRegion(page, 'Active faults'), 'gateway down');
      await page.reload();
      await expectText(page.getByRole('complementary'), 'Stop Running');
      await getButton(page, 'Heal all').click();
      await expectText(page.getByRole('complementary'), 'All scenarios Interrupted');
    });
  });
}
