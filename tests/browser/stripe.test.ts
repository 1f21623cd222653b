import { describe, it } from 'vitest';
import { expectText, getButton, getRegion, isBrowserMissing, setUpConsole } from './fixture.ts';

describe.skipIf(isBrowserMissing)('a console with GATEWAY=stripe and CURRENCY=jpy', () => {
  const { openPage } = setUpConsole({ env: { GATEWAY: 'stripe', CURRENCY: 'jpy' } });

  it('completes an order after its 3-D Secure challenge, and shows amounts in yen', async () => {
    const page = await openPage();
    await expectText(page.getByLabel('Product', { exact: true }), 'Enamel mug · ¥1,200');
    await page.getByLabel('Test card').selectOption('pm_card_authenticationRequired');
    await getButton(page, 'Place order').click();
    await getButton(page, 'Pass the challenge').click();
    await expectText(getRegion(page, 'Your order'), 'Completed. The gateway holds ¥1,200.');

    await page.goto('/products');
    await getButton(page, 'Edit MUG').click();
    await page.getByLabel('Price, JPY').fill('950');
    await getButton(page, 'Save').click();
    await expectText(page.getByRole('row', { name: /Enamel mug/ }), '¥950');
  });
});
