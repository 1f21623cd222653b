import { expect, it } from 'vitest';
import { type ConsoleFixture, expectText, getButton, getRegion, ONE_MUG } from '../fixture.ts';

export function describeAborts({ openPage, getClient, getStack }: ConsoleFixture) {
  it('aborts a kill when orders expire, even after a restart of the console, and says why', async () => {
    // An order of an earlier test must not expire first.
    await expect
      .poll(() => getClient().getHealth())
      .toMatchObject({ orders: { unfinished: { APPROVAL_PENDING: 0 } } });
    const page = await openPage();
    await getButton(getRegion(page, 'Map'), /^Payment/).click();
    await page.getByRole('dialog').getByLabel('Seconds').fill('600');
    await page.getByLabel('Abort on').selectOption('Expired orders');
    await page.getByLabel('Above, %').fill('0');
    await getButton(page, 'Inject fault').click();
    await expectText(getRegion(page, 'Active faults'), 'payment down (aborts above 0% expired orders)');

    await getStack().kill('console');
    await getStack().start('console');
    await expect.poll(() => getClient().listFaults()).toMatchObject({ faults: [{ abortAbove: 0 }] });
    await getClient().placeOrder({ ...ONE_MUG, deadlineSeconds: 1 });
    const reason = /% expired orders \(\d+ of \d+\) exceeded the limit of 0%/;
    const notice = getRegion(page, 'Aborted faults');
    await expectText(notice, new RegExp(`^Aborted payment down at .*${reason.source}`));
    await getRegion(page, 'Active faults').waitFor({ state: 'detached' });

    await getButton(notice, 'Dismiss').click();
    await page.goto('/actions');
    const action = page.getByRole('row', { name: /Abort the fault payment down/ });
    await expectText(action, new RegExp(`Succeeded .*${reason.source}`));
    expect(await notice.count()).toBe(0);
  });
}
