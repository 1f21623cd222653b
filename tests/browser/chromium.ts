import which from 'which';

const configuredBrowser = process.env.CHROMIUM;

/** Null only if `CHROMIUM` is unset and no browser is on the PATH. Throws if `CHROMIUM` names a missing file. */
export const chromiumPath = configuredBrowser
  ? which.sync(configuredBrowser)
  : (which.sync('chromium', { nothrow: true }) ?? which.sync('chromium-browser', { nothrow: true }));

export const BROWSER_ARGUMENTS = ['--disable-gpu', '--disable-quic'];
