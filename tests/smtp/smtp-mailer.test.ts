import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import getPort from 'get-port';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { withOverrides } from '../../packages/resilience/src/index.ts';
import { createSmtpMailer, smtpPolicy } from '../../services/order/src/clients/smtp-mailer.ts';
import { LOOPBACK } from '../support/external-server.ts';
import { type Mailpit, PASSWORD, startMailpit } from './mailpit.ts';

let mailpit: Mailpit;
let secureMailpit: Mailpit;

beforeAll(async () => {
  mailpit = await startMailpit({
    args: ['--smtp-allowed-recipients=^[^@]+@(example\\.com|xn--bcher-kva\\.example)$'],
    env: { MP_SMTP_AUTH_ACCEPT_ANY: 'true', MP_SMTP_AUTH_ALLOW_INSECURE: 'true' },
  });
  secureMailpit = await startMailpit({ isSecure: true });
});
afterEach(() => Promise.all([mailpit.setFailures({}), secureMailpit.setFailures({})]));
afterAll(() => Promise.all([mailpit?.stop(), secureMailpit?.stop()]));

function createMailer(url, { currency = 'usd', policy = {} } = {}) {
  const events = [];
  const mailer = createSmtpMailer({
    url,
    currency,
    from: { name: 'Café Shop', address: 'shop@example.com' },
    policy: withOverrides(smtpPolicy, {
      timeoutMs: 30_000,
      connectTimeoutMs: 30_000,
      firstOpenMs: 100,
      maxOpenMs: 200,
      rampUpMs: 0,
      ...policy,
    }),
    onEvent: (event) => events.push(event),
  });
  onTestFinished(() => mailer.close());
  return { ...mailer, events };
}

const getSecureUrl = (password) =>
  secureMailpit.getUrl(password, { 'tls.ca': readFileSync(secureMailpit.caFile, 'utf8') });

const createConfirmation = (fields = {}) => ({
  orderId: randomUUID(),
  to: 'ada@example.com',
  totalCents: 2_400,
  items: [{ sku: 'MUG', quantity: 2, unitPriceCents: 1_200 }],
  ...fields,
});

/** Starts a proxy to Mailpit that calls `interceptReply` instead of forwarding the reply to the first message. */
async function startProxy(interceptReply) {
  let hasIntercepted = false;
  const proxy = createServer((client) => {
    const server = connect(mailpit.smtpPort, LOOPBACK);
    client.pipe(server);
    server.on('data', (reply) => {
      if (hasIntercepted || !reply.includes('queued')) return client.write(reply);
      hasIntercepted = true;
      interceptReply(client);
    });
    client.on('error', () => {}).on('close', () => server.destroy());
    server.on('error', () => {}).on('close', () => client.end());
  });
  await once(proxy.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => void proxy.close());
  return `smtp://${LOOPBACK}:${proxy.address().port}`;
}

describe('a confirmation', () => {
  it('arrives once, as text and HTML, with its items and total in the currency', async () => {
    const confirmation = createConfirmation();
    const result = await createMailer(mailpit.getUrl(), { currency: 'jpy' }).sendMail(confirmation, false);
    expect(result.value).toEqual({
      outcome: 'sent',
      transport: 'smtp',
      detail: expect.stringMatching(/^SMTP 250 /),
    });
    const messages = await mailpit.findMessages(confirmation.orderId);
    expect(messages).toMatchObject([
      {
        From: { Name: 'Café Shop', Address: 'shop@example.com' },
        To: [{ Address: 'ada@example.com' }],
        Subject: `Your order ${confirmation.orderId.slice(-6)} is confirmed`,
        Text: expect.stringContaining('2 × MUG at ¥1,200: ¥2,400\r\nTotal: ¥2,400'),
        HTML: expect.stringMatching(/2 × MUG at ¥1,200.*Total.*¥2,400/s),
      },
    ]);
  });

  it('shows markup and a lone dot in a SKU as text', async () => {
    const confirmation = createConfirmation({ items: [{ sku: '<B>"R&D"</B> .', quantity: 1 }] });
    await createMailer(mailpit.getUrl()).sendMail(confirmation, false);
    const [{ Text, HTML }] = await mailpit.findMessages(confirmation.orderId);
    expect(Text).toContain('1 × <B>"R&D"</B> .\r\n');
    expect(HTML).toContain('1 × &lt;B&gt;&quot;R&amp;D&quot;&lt;/B&gt; .');
  });

  it.each([
    ["o'hara+shop@example.com", "o'hara+shop@example.com"],
    ['ada@bücher.example', 'ada@xn--bcher-kva.example'],
    ['zoë@example.com', 'zoë@example.com'],
  ])('reaches %s', async (to, expectedAddress) => {
    const confirmation = createConfirmation({ to });
    await createMailer(mailpit.getUrl()).sendMail(confirmation, false);
    expect(await mailpit.findMessages(confirmation.orderId)).toMatchObject([
      { To: [{ Address: expectedAddress }] },
    ]);
  });

  it('has a Message-ID of its own, also when many share the connections', async () => {
    const mailer = createMailer(mailpit.getUrl(), { policy: { maxConcurrent: 3 } });
    const messageIds = new Set();
    const sendInSequence = async () => {
      for (const confirmation of Array.from({ length: 4 }, () => createConfirmation())) {
        await mailer.sendMail(confirmation, false);
        const messages = await mailpit.findMessages(confirmation.orderId);
        expect(messages).toHaveLength(1);
        messageIds.add(messages[0].MessageID);
      }
    };
    await Promise.all([sendInSequence(), sendInSequence(), sendInSequence()]);
    expect(messageIds.size).toBe(12);
  });
});

describe('a reply', () => {
  it('of 5xx for the recipient refuses the address, and leaves the breaker closed', async () => {
    const mailer = createMailer(mailpit.getUrl());
    for (let index = 0; index < 8; index++) {
      const result = await mailer.sendMail(createConfirmation({ to: `user${index}@example.invalid` }), false);
      expect(result.value).toMatchObject({ outcome: 'refused', detail: expect.stringMatching(/^SMTP 550 /) });
    }
    expect(mailer.snapshot()).toMatchObject({ state: 'closed', health: 'OK' });
  });

  it.each([
    ['Recipient', 451, 'SMTP 451 at RCPT TO'],
    ['Recipient', 421, 'SMTP 421 at RCPT TO'],
    ['Recipient', 530, 'credentials rejected: SMTP 530 at RCPT TO'],
    ['Sender', 452, 'SMTP 452 at MAIL FROM'],
    ['Sender', 553, 'SMTP 553 at MAIL FROM'],
  ])(
    'to the %s with code %i is a failure, after which a retry sends one copy',
    async (stage, code, reason) => {
      const mailer = createMailer(mailpit.getUrl());
      const confirmation = createConfirmation();
      await mailpit.setFailures({ [stage]: code });
      expect(await mailer.sendMail(confirmation, false)).toMatchObject({ ok: false, kind: 'failed', reason });
      await mailpit.setFailures({});
      await expect
        .poll(() => mailer.sendMail(confirmation, true))
        .toMatchObject({ value: { outcome: 'sent' } });
      expect(await mailpit.findMessages(confirmation.orderId)).toHaveLength(1);
    },
  );

  it('of 5xx to the message stalls the step, and is quoted without the address', async () => {
    const url = await startProxy((client) => client.write('554 5.7.1 Spam from <ada@example.com>\r\n'));
    expect(await createMailer(url).sendMail(createConfirmation(), false)).toMatchObject({
      kind: 'refused',
      reason: 'SMTP 554 5.7.1 Spam from <[e-mail]>',
    });
  });

  it.each([
    ['is lost with its connection', (client) => client.destroy(), {}],
    ['never comes', () => {}, { readTimeoutMs: 3_000 }],
  ])(
    'that %s causes a second copy with the same Message-ID, but only by a retry',
    async (_, interceptReply, policy) => {
      const mailer = createMailer(await startProxy(interceptReply), { policy });
      const confirmation = createConfirmation();
      expect(await mailer.sendMail(confirmation, false)).toMatchObject({ ok: false, kind: 'failed' });
      expect(await mailpit.findMessages(confirmation.orderId)).toHaveLength(1);

      const otherReplica = createMailer(mailpit.getUrl());
      expect(await otherReplica.sendMail(confirmation, true)).toMatchObject({ value: { outcome: 'sent' } });
      const messageIds = (await mailpit.findMessages(confirmation.orderId)).map(({ MessageID }) => MessageID);
      expect(messageIds).toEqual([expect.stringMatching(/^[\da-f]{32}@example\.com$/), messageIds[0]]);
    },
  );
});

describe('a connection', () => {
  it('logs in over STARTTLS with a percent-encoded password', async () => {
    const confirmation = createConfirmation();
    await createMailer(getSecureUrl(PASSWORD)).sendMail(confirmation, false);
    expect(await secureMailpit.findMessages(confirmation.orderId)).toMatchObject([{ Username: 'shop' }]);
  });

  it.each([
    ['a wrong password', 'wrong-password', /^credentials rejected: SMTP 535 5\.7\.8 at AUTH/],
    ['an empty password', '', /^credentials rejected: /],
    ['no login', undefined, /^credentials rejected: SMTP 530 /],
  ])('with %s fails without refusing the mail', async (_, password, expectedReason) => {
    const mailer = createMailer(getSecureUrl(password));
    const result = await mailer.sendMail(createConfirmation(), false);
    expect(result).toMatchObject({
      ok: false,
      kind: 'failed',
      reason: expect.stringMatching(expectedReason),
    });
    expect(JSON.stringify([result, mailer.snapshot(), mailer.events])).not.toContain('wrong-password');
  });

  it('whose login fails opens the breaker, which the probe closes once the login works', async () => {
    const mailer = createMailer(getSecureUrl(PASSWORD));
    const confirmation = createConfirmation();
    await secureMailpit.setFailures({ Authentication: 535 });
    await expect
      .poll(async () => {
        expect(await mailer.sendMail(confirmation, true)).toMatchObject({ ok: false });
        return mailer.snapshot();
      })
      .toMatchObject({ health: 'DOWN', lastFailureReason: expect.stringMatching(/^credentials rejected/) });

    await secureMailpit.setFailures({});
    await expect.poll(() => mailer.snapshot().state).toBe('closed');
    expect(await secureMailpit.findMessages(confirmation.orderId)).toEqual([]);
    expect(await mailer.sendMail(confirmation, true)).toMatchObject({ value: { outcome: 'sent' } });
  });

  it('is not made to a server whose certificate is not trusted', async () => {
    const result = await createMailer(secureMailpit.getUrl(PASSWORD)).sendMail(createConfirmation(), false);
    expect(result).toMatchObject({ kind: 'failed', reason: expect.stringMatching(/CERT|VERIFY/) });
  });

  it('sends a password without TLS only with requireTLS=false', async () => {
    const confirmation = createConfirmation();
    const sendTo = (url) => createMailer(url).sendMail(confirmation, false);
    expect(await sendTo(mailpit.getUrl(PASSWORD))).toMatchObject({
      reason: expect.stringMatching(/at STARTTLS$/),
    });
    expect(await mailpit.findMessages(confirmation.orderId)).toEqual([]);
    expect(await sendTo(mailpit.getUrl(PASSWORD, { requireTLS: false }))).toMatchObject({ ok: true });
  });

  it('that is refused is named as the cause', async () => {
    const mailer = createMailer(`smtp://${LOOPBACK}:${await getPort({ host: LOOPBACK })}`);
    expect(await mailer.sendMail(createConfirmation(), false)).toMatchObject({
      kind: 'failed',
      reason: 'SMTP connection failed: ECONNREFUSED',
    });
  });
});
