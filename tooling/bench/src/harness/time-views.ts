import pWaitFor from 'p-wait-for';
import { chromiumPath } from '../../../../tests/browser/chromium.ts';
import { logProgress } from './progress.ts';
import { measureMedianMs } from './statistics.ts';

const VIEW_TIMEOUT_MS = 30_000;

/** The path of each view, and a selector that is visible once its data has loaded. */
const views: Record<string, string> = {
  '/': 'text=Available',
  '/orders': 'tbody tr',
  '/orders/{id}': 'text=Stock reserved',
  '/audit': 'tbody tr',
  '/health': 'tbody tr',
  '/dead-letters': 'text=No dead letters',
  '/actions': 'tbody tr',
};

/** Returns the milliseconds from the navigation to each console view until Chromium shows its data. */
export async function timeViews(consoleUrl: string, orderId: string): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  if (chromiumPath === null) {
    logProgress('The views are left out: there is no Chromium on the PATH or in CHROMIUM.');
    return times;
  }
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({
    executablePath: chromiumPath,
    args: ['--disable-gpu', '--disable-quic'],
  });
  try {
    const page = await browser.newPage({ baseURL: consoleUrl });
    for (const [path, selector] of Object.entries(views)) {
      const openView = async (): Promise<void> => {
        await page.goto(path.replace('{id}', orderId));
        // Playwright's own polling backs off to 500 ms, which is too coarse for this measurement.
        const element = page.locator(selector).first();
        await pWaitFor(() => element.isVisible(), { interval: 10, timeout: VIEW_TIMEOUT_MS });
      };
      times.set(`The view ${path}`, await measureMedianMs(3, openView));
    }
    return times;
  } finally {
    await browser.close();
  }
}
