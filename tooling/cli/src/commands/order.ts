import { coordinationSchema, type Line, type OrderView } from '@backstitch/contracts';
import { type Command, InvalidArgumentError } from 'commander';
import { parseWholeNumber } from '../arguments.ts';
import { callConsole } from '../console-client.ts';
import { addFollowOptions, type FollowOptions, followOrder } from '../follow-order.ts';
import { createChoiceOption } from '../shared-options.ts';

interface Options extends FollowOptions {
  card: string;
  email: string;
  key?: string;
  deadline?: number;
  maxTotal?: number;
  coordination?: OrderView['coordination'];
}

/** Parses `text` as SKU[:QUANTITY] and appends it to `lines`. A SKU that contains a colon needs an explicit quantity. */
function appendLine(text: string, lines: Line[] = []): Line[] {
  const colonIndex = text.lastIndexOf(':');
  if (colonIndex === -1) return [...lines, { sku: text, quantity: 1 }];
  const quantity = text.slice(colonIndex + 1).trim();
  if (!/^\d+$/.test(quantity))
    throw new InvalidArgumentError('The quantity must be a non-negative integer, as in MUG:2.');
  return [...lines, { sku: text.slice(0, colonIndex), quantity: Number(quantity) }];
}

function placeOrder(items: Line[], options: Options): Promise<void> {
  const { card, email, key, deadline, maxTotal, coordination } = options;
  return callConsole(async (client) => {
    const { replayed, ...accepted } = await client.placeOrder(
      { items, email, paymentMethod: card, deadlineSeconds: deadline, maxTotalCents: maxTotal, coordination },
      { key },
    );
    if (replayed) console.error('This key was used before, so this is the order that it placed then.');
    await followOrder(client, accepted, options);
  });
}

/** Returns `text` if it is printable ASCII. `fetch` would reject another header value with an unclear error. */
function parseHeaderValue(text: string): string {
  if (!/^[ -~]*$/.test(text)) throw new InvalidArgumentError('It must be printable ASCII.');
  return text;
}

export function registerCommand(command: Command): void {
  command
    .description('place an order and follow its saga; CANCELED is an outcome, not a failure')
    .argument('<sku[:qty]...>', 'such as MUG:2 TOTE', appendLine)
    .option('--card <method>', 'card_ok, card_declined, card_slow, card_flaky or card_lost_reply', 'card_ok')
    .option('--email <address>', 'the mailer refuses one under .invalid', 'shopper@example.com')
    .option('--key <key>', 'the idempotency key (default: a new one)', parseHeaderValue)
    .option('--deadline <seconds>', 'cancel it if it is not paid by then (default: 30)', parseWholeNumber)
    .option('--max-total <cents>', 'cancel it if it costs more (default: the quote)', parseWholeNumber)
    .addOption(createChoiceOption('--coordination <mode>', coordinationSchema.options, 'choreography'));
  addFollowOptions(command).action(placeOrder);
}
