import { chromium } from 'playwright-core';
import { expect } from 'vitest';
import { BROWSER_ARGUMENTS, chromiumPath } from './chromium.ts';

/**
 * Places an order in the console at `consoleUrl` with a browser, and follows it to its page. `token` is the
 * console's ADMIN_TOKEN, if it has one.
 */
export async function placeOrderInBrowser(consoleUrl: string, token?: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: chromiumPath, args: BROWSER_ARGUMENTS });
  try {
    const page = await browser.newPage();
    const pageErrors: string[] = [];
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => pageErrors.push(error.message));
    await page.goto(consoleUrl);
    if (token !== undefined) {
      await page.getByLabel('Admin token').fill(token);
      await page.getByRole('button', { name: 'Unlock' }).click();
    }
    await page.getByRole('button', { name: 'Place order' }).click();
    const order = page.getByRole('region', { name: 'Your order' });
    await order.getByText('Completed. The gateway holds').waitFor();
    await order.getByRole('link').click();
    await page.getByRole('region', { name: 'Saga' }).getByText('Card charged').waitFor();
    expect(pageErrors).toEqual([]);
  } finally {
    await browser.close();
  }
}
