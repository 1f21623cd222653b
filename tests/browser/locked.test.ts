import { describe, expect, it } from 'vitest';
import { expectText, getButton, getRegion, isBrowserMissing, setUpConsole } from './fixture.ts';

describe.skipIf(isBrowserMissing)('a console with ADMIN_TOKEN and FAULTS=off', () => {
  const { openPage, getClient, getStack } = setUpConsole({
    parts: ['console'],
    env: { ADMIN_TOKEN: 'valid-token', FAULTS: 'off' },
  });

  it('prompts for the token once, and disables the fault controls', async () => {
    const page = await openPage();
    for (const token of ['invalid-token', 'пароль']) {
      await page.reload();
      await page.getByLabel('Admin token').fill(token);
      await getButton(page, 'Unlock').click();
      await expectText(page.getByRole('main'), 'That is not the token.');
    }
    await page.getByLabel('Admin token').fill('valid-token');
    await getButton(page, 'Unlock').click();
    await getRegion(page, 'Map').waitFor();

    await page.reload();
    await getButton(getRegion(page, 'Map'), /^Payment/).click();
    await expectText(page.getByRole('dialog'), 'FAULTS=off');
    expect(await getButton(page, 'Kill until healed').isDisabled()).toBe(true);
    expect(await getButton(page, 'Inject fault').isDisabled()).toBe(true);
  });

  it('requires the token for /api/live, and forbids framing', async () => {
    expect((await fetch(`${getStack().urls.console}/api/live`)).status).toBe(401);
    const { headers } = await fetch(getStack().urls.console);
    expect(headers.get('content-security-policy')).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
  });

  it('rejects a body that is nested more than 16 levels deep', async () => {
    const body = '['.repeat(30_000) + ']'.repeat(30_000);
    const reply = await fetch(`${getStack().urls.console}/api/orders`, {
      method: 'POST',
      headers: { Authorization: 'Bearer valid-token' },
      body,
    });
    expect(await reply.json()).toMatchObject({ status: 400, detail: 'body: must be nested at most 16 deep' });
  });

  it('rejects traffic above the limits, and stops traffic after its duration', async () => {
    const putTraffic = (body) => getClient().api.call('PUT', '/traffic', { body });
    await expect(putTraffic({ ratePerSecond: 501 })).rejects.toThrow(
      'ratePerSecond: must be a whole number from 1 to 500',
    );
    await expect(putTraffic({ ratePerSecond: 1, seconds: 3_601 })).rejects.toThrow('seconds: must be');
    expect(await putTraffic({ ratePerSecond: 1, seconds: 1 })).toMatchObject({
      traffic: { ratePerSecond: 1 },
    });
    await expect.poll(() => getClient().api.call('GET', '/traffic')).toEqual({ traffic: null });
  });
});
