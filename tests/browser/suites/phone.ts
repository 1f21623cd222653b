import { describe, expect, it } from 'vitest';
import { type ConsoleFixture, expectText, getButton, getRegion, ONE_MUG } from '../fixture.ts';

const VIEWPORT = { width: 360, height: 640 };

async function isInViewport(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return x >= 0 && y >= 0 && x + width <= VIEWPORT.width && y + height <= VIEWPORT.height;
}

export function describePhoneLayout({ openPage, getClient }: ConsoleFixture) {
  describe('on a phone', () => {
    it('has no horizontal overflow in any view', async () => {
      const { id } = await getClient().placeOrder(ONE_MUG, { waitSeconds: 30 });
      const page = await openPage('/', VIEWPORT);
      const views = {
        '/': 'No backlog',
        '/orders': 'MUG',
        [`/orders/${id}`]: 'Card charged',
        '/products': 'Enamel mug',
        '/audit': 'Enamel mug',
        '/health': 'Fallbacks',
        '/actions': 'Newest first',
        '/events': 'order.placed',
      };
      for (const [path, text] of Object.entries(views)) {
        await page.goto(path);
        await expectText(page.getByRole('main'), text);
        expect(await page.evaluate('document.documentElement.scrollWidth'), path).toBe(VIEWPORT.width);
      }
    });

    it('keeps the placed order and the button of a long dialog in view, and fits large text', async () => {
      const page = await openPage('/', VIEWPORT);
      await getButton(page, 'Place order').click();
      const summary = getRegion(page, 'Your order').getByText('Completed. The gateway');
      await expect.poll(() => isInViewport(summary)).toBe(true);

      await getButton(getRegion(page, 'Map'), /^Payment/).click();
      expect(await isInViewport(getButton(page, 'Inject fault'))).toBe(true);
      await page.keyboard.press('Escape');

      await page.evaluate('document.documentElement.style.fontSize = "200%"');
      const overflowingNames = await page
        .locator('.state-machine span')
        .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
      expect(overflowingNames).toBe(0);
    });
  });
}
