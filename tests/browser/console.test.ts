import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, describe, expect, it } from 'vitest';
import { expectText, getButton, getRegion, isBrowserMissing, ONE_MUG, setUpConsole } from './fixture.ts';
import { describeAborts } from './suites/aborts.ts';
import { describeAccuracy } from './suites/accuracy.ts';
import { describeIntents } from './suites/intents.ts';
import { describeOperations } from './suites/operations.ts';
import { describePhoneLayout } from './suites/phone.ts';

describe.skipIf(isBrowserMissing)('the console', () => {
  const fixture = setUpConsole();
  const { openPage, getClient, getStack } = fixture;

  afterEach(async () => {
    await getClient().clearFaults();
    await getStack().ready();
  });

  async function injectFault(page, component, kind) {
    await getButton(getRegion(page, 'Map'), new RegExp(`^${component}`)).click();
    await page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check();
    await page.getByRole('dialog').getByLabel('Seconds').fill('120');
    await getButton(page, 'Inject fault').click();
    await expectText(getRegion(page, 'Active faults'), component.toLowerCase());
  }

  it('runs the tour: an order, a killed Payment and the compensation', async () => {
    const page = await openPage();
    const order = getRegion(page, 'Your order');
    await getButton(page, 'Order a mug').click();
    await expectText(order, 'Completed. The gateway holds $12.00.');
    await expectText(getRegion(page, 'Stock'), 'Available 999,999 Held 0 Sold 1');

    await getButton(page, 'Kill Payment and order again').click();
    await expectText(getButton(getRegion(page, 'Map'), /^Payment/), 'Killed');
    await expectText(getRegion(page, 'Stock'), 'Available 999,998 Held 1');
    await expectText(order, /The stock is available again. Waiting for payment reversal. Payment/);
    await page.reload();
    await expectText(getRegion(page, 'Tour'), 'because its deadline passed, so Product put the mug back');
    await expectText(getRegion(page, 'Stock'), 'Available 999,999 Held 0 Sold 1');
    await expectText(order.locator('[aria-current]'), 'CANCEL_PENDING');

    await getButton(page, 'Bring Payment back').click();
    await expectText(order.locator('[aria-current]'), 'CANCELED');
    await order.getByRole('link').click();
    await page.reload();
    await expectText(
      getRegion(page, 'Saga'),
      /deadline passed.*Nothing was charged.*Stock released compensation/,
    );
  });

  // These suites are in other files, and share this stack because each stack takes seconds to start.
  describeIntents(fixture);
  describeOperations(fixture);
  describePhoneLayout(fixture);
  describeAccuracy(fixture);

  it('returns the same order for the same key, cancels it and finds it by search', async () => {
    const page = await openPage();
    const order = getRegion(page, 'Your order');
    await getButton(page, 'Place order').click();
    await expectText(order, 'Completed.');
    const id = await order.getByRole('link').getAttribute('title');
    await getButton(page, 'Same key again').click();
    await expectText(order, 'Same key again: same order');
    await getButton(page, 'Cancel order').click();
    await getButton(page, 'Refund $12.00').click();
    await expectText(order, 'The charge was refunded.');

    await page.getByRole('link', { name: 'Orders' }).click();
    await page.getByLabel('Search').fill(id.slice(-6));
    await expectText(
      page.locator('tbody tr'),
      new RegExp(`^…${id.slice(-6)} CANCELED Customer request[^…]*$`),
    );
    await page.getByLabel('Status').selectOption('COMPLETED');
    await expectText(page.getByRole('main'), 'No order matches');
  });

  it('shows a breaker open, probe and close, and the fault on the plots', async () => {
    const page = await openPage();
    const breaker = page.getByTitle('Breaker: Payment → Gateway');
    const traffic = page.getByRole('form', { name: 'Background traffic' });
    await expectText(breaker, 'Closed');
    await getButton(traffic, 'Start').click();
    await page.locator('.marker[data-variant=forward]').first().waitFor({ state: 'attached' });
    await injectFault(page, 'Gateway', 'Hang');
    await expectText(breaker, /Open · \d+ s/);
    await getButton(traffic, 'Stop').click();
    await expectText(breaker, 'Half-open');
    await getButton(page, 'Heal all').click();
    await expectText(breaker, 'Closed');
    await expectText(page.getByRole('figure', { name: 'Outcomes' }), 'gateway hang');
    expect(await getClient().api.call('GET', '/traffic')).toEqual({ traffic: null });
  });

  it('reports the violations of a sabotage, retains them while a service is down, and repairs them', async () => {
    const page = await openPage();
    const verdict = getRegion(page, 'Verdict');
    await injectFault(page, 'Payment', 'Fresh keys');
    await page.getByLabel('Test card').selectOption('card_lost_reply');
    await getButton(page, 'Place order').click();
    const id = await getRegion(page, 'Your order').getByRole('link').getAttribute('title');
    await expect.poll(async () => (await getClient().getLedgerEntry(id)).charges).toBeGreaterThan(1);
    await getButton(page, 'Heal all').click();
    await page.getByRole('link', { name: /^Audit: \d+ violation/ }).click();
    await expectText(getRegion(page, 'Violations').getByRole('link'), id.slice(-6));

    await getStack().kill('providers');
    const liveAudit = await getClient().runLiveAudit();
    expect(liveAudit.latest.report.unreachable).toEqual(['providers']);
    await page.reload();
    await expectText(verdict, 'violation');
    await getStack().start('providers');
    await getStack().ready();
    await getButton(page, 'Repair the sabotage').click();
    await expectText(verdict, 'Nothing missing');
  });

  it('escapes markup, and quotes the curl command for a shell', async () => {
    const name = '<img src=x onerror=alert(1)><b>Bold</b>';
    const sku = `IT'S $HOME "X"`;
    await getClient().putProduct(sku, { name, priceCents: 100, initialStock: 5 });
    const page = await openPage();
    await page.getByLabel('Product', { exact: true }).selectOption({ label: `${name} · $1.00` });
    await page.getByText('The same with curl').click();
    const { stdout } = await promisify(execFile)('sh', ['-c', await page.locator('pre').innerText()]);
    expect(JSON.parse(stdout).items).toMatchObject([{ sku, quantity: 1 }]);

    for (const view of ['/audit', '/actions']) {
      await page.goto(view);
      await expectText(page.getByRole('main'), name);
      expect(await page.locator('main img, main b').count()).toBe(0);
    }
  });

  it('shows why an order is stalled, the note of its settlement as text, and an exceeded limit', async () => {
    const note = '<b>Bank</b> transfer';
    const { id } = await getClient().placeOrder(ONE_MUG, { waitSeconds: 30 });
    await getClient().addFault({ target: 'gateway', kind: 'error', status: 400, orderId: id, seconds: 120 });
    await getClient().cancelOrder(id);
    const page = await openPage(`/orders/${id}`);
    await expectText(
      getRegion(page, 'Saga'),
      /This order needs attention. The gateway refused the call with .*400/,
    );

    await getButton(page, 'Resolve').click();
    await page.getByLabel('Resolution').selectOption('settle');
    await page.getByLabel('Note').fill(note);
    await getButton(page, 'Apply').click();
    await expectText(
      getRegion(page, 'Saga'),
      /Canceled because.*An operator refunded it by other means.*<b>Bank<\/b> transfer/,
    );
    expect(await page.locator('main b').count()).toBe(0);
    await page.goto('/actions');
    await expectText(page.getByRole('table'), note);
    await page.goto('/audit');
    await getButton(page, 'Check every order now').click();
    await expectText(getRegion(page, 'Money'), 'Of that, refunded manually $12.00');

    const refused = await getClient().placeOrder({ ...ONE_MUG, maxTotalCents: 100 }, { waitSeconds: 30 });
    await page.goto(`/orders/${refused.id}`);
    await expectText(getRegion(page, 'Saga'), 'Canceled because the total exceeded the limit of $1.00.');
    await page.goto('/orders');
    await expectText(page.getByRole('table'), 'CANCELED Limit exceeded');
  });

  it('streams the output of a scenario beside the map', async () => {
    const scenario = (await getClient().listScenarios()).items.find(({ breaks }) => breaks === null);
    const page = await openPage('/?panel=scenarios');
    await getButton(page, scenario.title).click();
    await expectText(page.getByRole('complementary'), 'Passed');
    await expectText(page.getByRole('log'), 'Stock reserved');
  });

  it('redrives and discards dead letters, and lists both in the action log', async () => {
    await getClient().addFault({ target: 'product', kind: 'poison' });
    await getClient().placeOrder(ONE_MUG, { waitSeconds: 30 });
    await getClient().clearFaults();
    const page = await openPage('/dead-letters');
    const rows = page.locator('tbody tr');
    await getButton(rows.first(), 'Redrive').click();
    await expectText(page.locator('.toast[data-tone=warn]'), 'Retried 1 dead letter: 1 failed again');
    const id = (await getClient().listDeadLetters()).items[0]?.id;
    await expectText(rows.first(), new RegExp(`${id}.*unreadable`));
    await getButton(rows.first(), 'Payload').click();
    await expectText(page.getByRole('dialog'), /Payload, \d+ bytes?.*Headers/);
    await page.keyboard.press('Escape');
    await getButton(page, 'Discard all unreadable').click();
    await getButton(page.getByRole('dialog'), 'Discard').click();
    await expectText(page.getByRole('main'), 'No dead letters');
    await page.getByRole('link', { name: 'Actions' }).click();
    await expectText(page.getByRole('table'), /Discard.*failed again/);
  });

  it('supports the keyboard, works without Kafka and PostgreSQL, and reconnects after a restart', async () => {
    const page = await openPage();
    const getNode = (name) => getButton(getRegion(page, 'Map'), new RegExp(`^${name}`));
    for (const name of ['Kafka', 'PostgreSQL']) {
      await getNode(name).press('Enter');
      await page.getByRole('dialog').waitFor();
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expectText(getNode(name), 'Killed');
      await expectText(page.locator(':focus'), new RegExp(`^${name}`));
    }
    await expectText(page.getByRole('banner'), 'Cannot check');

    await getStack().kill('console');
    await expectText(page.getByRole('alert'), 'The console does not answer.');
    await expectText(getRegion(page, 'Stock'), 'The console does not answer. The stock is unknown.');
    await getStack().start('console');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await getButton(page, 'Heal all').click();
    await expectText(getNode('Kafka'), 'Up');
    await expectText(getNode('PostgreSQL'), 'Up');
  });

  // This is last, because its notice stays on every page for ten minutes.
  describeAborts(fixture);
});
