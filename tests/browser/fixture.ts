import { createConsoleClient, createEndpoint } from '@backstitch/client';
import { type Stack, type StackOptions, startStack } from '@backstitch/stack';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { BROWSER_ARGUMENTS, chromiumPath } from './chromium.ts';

export const isBrowserMissing = chromiumPath === null;
export const ONE_MUG = { items: [{ sku: 'MUG', quantity: 1 }] };

/** Starts a stack and a browser before the tests of the enclosing suite, and stops them afterwards. */
export function setUpConsole(options: StackOptions = {}) {
  let stack: Stack;
  let browser: Browser;

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath, args: BROWSER_ARGUMENTS });
    stack = await startStack(options);
  });
  afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

  /**
   * Opens `path` in a new profile. The test fails if the page throws, violates the CSP, sends a request to
   * another host or opens an alert.
   */
  async function openPage(path = '/', viewport = { width: 1280, height: 900 }): Promise<Page> {
    const page = await browser.newPage({ viewport, baseURL: stack.urls.console });
    const pageErrors: string[] = [];
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => pageErrors.push(error.message));
    page.on('dialog', (dialog) => pageErrors.push(dialog.message()));
    page.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && pageErrors.push(message.text()),
    );
    page.on(
      'request',
      (request) => request.url().startsWith(stack.urls.console) || pageErrors.push(request.url()),
    );
    onTestFinished(async () => {
      await page.close();
      expect(pageErrors).toEqual([]);
    });
    await page.goto(path);
    return page;
  }

  return {
    openPage,
    getStack: () => stack,
    getClient: () =>
      createConsoleClient(createEndpoint(`${stack.urls.console}/api`, { token: options.env?.ADMIN_TOKEN })),
  };
}

export type ConsoleFixture = ReturnType<typeof setUpConsole>;

export const getRegion = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const getButton = (parent: Page | Locator, name: string | RegExp) =>
  parent.getByRole('button', { name });

/** Waits until `locator` contains `text`. Unlike a locator's timeout, a failure prints the actual text. */
export function expectText(locator: Locator, text: string | RegExp) {
  return expect
    .poll(async () => (await locator.allInnerTexts()).join('\n').replace(/\s+/g, ' '))
    .toMatch(text);
}
