import { formatMoney, shortenId } from '@backstitch/contracts/format';
import escapeHtml from 'escape-html';
import type { Confirmation } from './mailer.ts';

/** Returns the subject and both bodies of `confirmation`, with amounts in `currency`. An unknown price is omitted. */
export function renderConfirmation(
  { orderId, items = [], totalCents }: Confirmation,
  currency: string,
): { subject: string; text: string; html: string } {
  const subject = `Your order ${shortenId(orderId)} is confirmed`;
  const introduction = `Thank you. We have received the payment for your order ${orderId}.`;
  const itemRows = items.map(({ sku, quantity, unitPriceCents }) =>
    unitPriceCents == null
      ? { label: `${quantity} × ${sku}`, amount: '' }
      : {
          label: `${quantity} × ${sku} at ${formatMoney(unitPriceCents, currency)}`,
          amount: formatMoney(quantity * unitPriceCents, currency),
        },
  );
  const rows = [...itemRows, { label: 'Total', amount: formatMoney(totalCents, currency) }];

  const textRows = rows.map(({ label, amount }) => (amount ? `${label}: ${amount}` : label));
  const htmlRows = rows.map(
    ({ label, amount }) =>
      `<tr><th scope="row" align="left">${escapeHtml(label)}</th><td align="right">${escapeHtml(amount)}</td></tr>`,
  );
  return {
    subject,
    text: [introduction, '', ...textRows, ''].join('\n'),
    html: [
      '<!doctype html>',
      '<html lang="en">',
      `<head><meta charset="utf-8"><title>${escapeHtml(subject)}</title></head>`,
      '<body>',
      `<p>${escapeHtml(introduction)}</p>`,
      '<table cellpadding="4">',
      ...htmlRows,
      '</table>',
      '</body>',
      '</html>',
    ].join('\n'),
  };
}
