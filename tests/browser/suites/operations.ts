import { describe, expect, it } from 'vitest';
import { type ConsoleFixture, expectText, getButton, getRegion, ONE_MUG } from '../fixture.ts';

export function describeOperations({ openPage, getClient }: ConsoleFixture) {
  describe('an operator', () => {
    it('creates and reprices a product, adjusts its stock, and sees each in the action log', async () => {
      const page = await openPage('/products');
      const dialog = page.getByRole('dialog');
      const row = page.getByRole('row', { name: /TEAPOT/ });
      async function submitDialog(buttonName, fields) {
        await getButton(page, buttonName).click();
        for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
        if (await dialog.getByLabel('Change').count())
          await dialog.getByLabel('Change').selectOption('Remove');
        await dialog.locator('[type=submit]').click();
      }

      await submitDialog('New product', {
        SKU: 'teapot',
        'Initial stock': '7',
        Name: 'Teapot',
        Price: '19.99',
      });
      await expectText(row, 'Teapot TEAPOT $19.99 7');
      await submitDialog('Edit TEAPOT', { Price: '1.10' });
      await expectText(row, '$1.10 7');
      await submitDialog('Adjust the stock of TEAPOT', { Units: '3' });
      await expectText(row, '$1.10 4');
      await submitDialog('New product', { SKU: 'TEAPOT', Name: 'Other', Price: '5' });
      await expectText(dialog, 'The product TEAPOT exists already.');

      await page.goto('/actions');
      await expectText(page.getByRole('table'), /3[^…]*TEAPOT.*Succeeded.*TEAPOT.*TEAPOT/);
      expect(await page.getByRole('table').innerText()).not.toContain('POST');
    });

    it('finds an order by its address or the start of its id, and sees its address and key', async () => {
      const email = 'Ada.Lovelace@example.com';
      const { id } = await getClient().placeOrder({ ...ONE_MUG, email }, { key: 'ada-1', waitSeconds: 30 });
      const page = await openPage('/orders');
      for (const text of [email.toLowerCase(), id.slice(0, 18), `...${id.slice(-6)}`]) {
        await page.getByLabel('Search').fill(text);
        await expectText(page.locator('tbody'), new RegExp(`^…${id.slice(-6)} [^…]*$`));
      }
      await page.goto(`/orders/${id.toUpperCase()}`);
      await expectText(getRegion(page, 'Details'), new RegExp(`${email} Idempotency key ada-1`, 'i'));
    });

    it('starts an older page of orders at its top', async () => {
      const order = { email: 'paging@example.com', items: [{ sku: 'QUILT', quantity: 100 }] };
      await Promise.all(
        Array.from({ length: 100 }, () => getClient().placeOrder(order, { waitSeconds: 30 })),
      );
      const page = await openPage(`/orders?q=${order.email}`);
      await getButton(page, 'Older').click();
      await getButton(page, 'Newest').waitFor();
      await expect.poll(() => page.locator('tbody tr').count()).toBe(50);
      expect(await page.evaluate('scrollY')).toBe(0);
      expect(await getButton(page, 'Older').count()).toBe(0);
    });

    it('previews a reconciliation', async () => {
      const page = await openPage('/audit');
      await getButton(page, 'Reconcile').click();
      await expectText(page.getByRole('dialog'), 'There is nothing to correct.');
    });

    it('reaches the API documents, runs an example twice, and browses the events', async () => {
      const { id } = await getClient().placeOrder(ONE_MUG);
      const page = await openPage();
      await page.getByRole('link', { name: 'API' }).click();
      await page.locator('[data-path="/orders/{id}/timeline"]').click();
      await expect.poll(() => page.getByPlaceholder('id', { exact: true }).inputValue()).toBe(id);
      await page.locator('[data-path="/orders/{id}/timeline"]').click();

      const operation = page.locator('.opblock-post', { has: page.locator('[data-path="/orders"]') });
      await operation.locator('.opblock-summary-control').click();
      await getButton(operation, 'Try it out').click();
      const executeExample = async () => {
        const response = page.waitForResponse('**/api/orders');
        await getButton(operation, 'Execute').click();
        return (await (await response).json()).id;
      };
      expect(new Set([await executeExample(), await executeExample(), undefined]).size).toBe(3);

      await page.getByRole('link', { name: /AsyncAPI/ }).click();
      await getRegion(page, 'Topic stock').locator('summary', { hasText: 'stock.reserved' }).click();
      await expectText(page.locator('details[open]'), /Payload.*totalCents.*Headers.*ce_id/);
    });

    it('gets a page for a mistyped address', async () => {
      const page = await openPage('/ordres');
      await expectText(page.getByRole('main'), 'There is no such page');
    });
  });
}
