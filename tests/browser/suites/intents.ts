import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { type ConsoleFixture, expectText, getButton, getRegion, ONE_MUG } from '../fixture.ts';

/** Clicks twice at the center of `locator`, 350 ms apart by the events' timestamps, whatever the machine's load. */
async function clickTwice(locator, betweenClicks = async () => {}) {
  const page = locator.page();
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const click = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
  const startSeconds = Date.now() / 1_000;
  for (const timestamp of [startSeconds, startSeconds + 0.35]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { ...click, type, timestamp });
    if (timestamp === startSeconds) await betweenClicks();
  }
}

/** Returns an array that collects the path of each POST request of `page`. */
function recordPosts(page) {
  const paths = [];
  page.on('request', (request) => request.method() === 'POST' && paths.push(new URL(request.url()).pathname));
  return paths;
}

/** Lets the next POST to `pattern` reach the console, and drops its response. */
async function dropNextResponse(page, pattern) {
  const dropResponse = (route) => route.fetch().then(() => route.abort());
  await page.route(pattern, dropResponse, { times: 1 });
}

export function describeIntents({ openPage, getClient }: ConsoleFixture) {
  const getStocked = async () => {
    const { available, held, sold } = await getClient().getProduct('MUG');
    return available + held + sold;
  };

  describe('one intent has one effect', () => {
    it('ignores the second click of a double click, also on a button that the first one revealed', async () => {
      const page = await openPage();
      const posts = recordPosts(page);
      await clickTwice(getButton(page, 'Order a mug'), () => getButton(page, 'Kill Payment').waitFor());
      await clickTwice(getButton(page, 'Place order'), () => expect.poll(() => posts).toHaveLength(2));
      await clickTwice(getButton(page, 'Restock'), () => page.getByText('Added 10 units').waitFor());
      await expectText(getRegion(page, 'Your order'), 'Completed.');
      expect(posts).toEqual(['/api/orders', '/api/orders', '/api/products/MUG/adjustments']);
    });

    it('keeps the key after a lost response and a reload, and takes a new one after a success', async () => {
      const page = await openPage();
      const stockedBefore = await getStocked();
      await dropNextResponse(page, '**/api/orders');
      await getButton(page, 'Place order').click();
      await expectText(page.locator('.toast'), 'The request may have taken effect.');
      await dropNextResponse(page, '**/adjustments');
      const failure = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/adjustments'));
      await getButton(page, 'Restock').click();
      await failure;
      const [lostOrder] = (await getClient().searchOrders()).items;

      await page.reload();
      const orderLink = getRegion(page, 'Your order').getByRole('link');
      await getButton(page, 'Place order').click();
      await expectText(orderLink, lostOrder.id.slice(-6));
      await getButton(page, 'Restock').click();
      await expectText(page.locator('.toast'), 'Added 10 units of MUG.');
      expect(await getStocked()).toBe(stockedBefore + 10);
      await getButton(page, 'Place order').click();
      await expect.poll(() => orderLink.getAttribute('title')).not.toBe(lostOrder.id);
    });

    it('uses a new key for each run of the curl command', async () => {
      const page = await openPage();
      await page.getByText('The same with curl').click();
      const command = await page.locator('pre').innerText();
      const runCommand = async (text) => JSON.parse((await promisify(execFile)('sh', ['-c', text])).stdout);
      const orders = [await runCommand(command), await runCommand(command.replace('_ok', '_declined'))];
      expect(orders).toMatchObject([{ id: expect.any(String) }, { id: expect.any(String) }]);
      expect(orders[0].id).not.toBe(orders[1].id);
    });

    it('names the amount and asks before a refund, and keeps the focus when the button is gone', async () => {
      const { id } = await getClient().placeOrder(ONE_MUG, { waitSeconds: 30 });
      const page = await openPage(`/orders/${id}`);
      const posts = recordPosts(page);
      const dialog = page.getByRole('dialog');
      await getButton(page, 'Cancel order').press('Enter');
      await expectText(dialog, 'This refunds $12.00');
      await getButton(dialog, 'Keep the order').click();
      await dialog.waitFor({ state: 'detached' });
      expect(posts).toEqual([]);

      await getButton(page, 'Cancel order').click();
      await getButton(dialog, 'Refund $12.00').click();
      await expectText(getRegion(page, 'Saga'), 'The charge was refunded.');
      expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN');
    });

    it('offers no cancellation while an order is APPROVED', async () => {
      await getClient().addFault({ target: 'mailer', kind: 'error' });
      const { id } = await getClient().placeOrder(ONE_MUG);
      const page = await openPage(`/orders/${id}`);
      await expectText(page.locator('[aria-current=step]'), 'APPROVED');
      expect(await getButton(page, 'Cancel order').count()).toBe(0);
      await getClient().clearFaults();
      await getClient().getOrder(id, { waitSeconds: 30 });
    });
  });
}
