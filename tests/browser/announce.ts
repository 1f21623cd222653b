import { chromiumPath } from './chromium.ts';

/** Prints the warning during teardown, so that it follows the test summary. */
export function teardown() {
  if (chromiumPath === null)
    console.warn(
      'The browser tests were NOT run: install chromium, or set CHROMIUM to the path of Chrome or Chromium.',
    );
}
