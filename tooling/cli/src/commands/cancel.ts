import type { Command } from 'commander';
import { callConsole, findOrderId } from '../console-client.ts';
import { addFollowOptions, type FollowOptions, followOrder } from '../follow-order.ts';

function cancelOrder(order: string, options: FollowOptions): Promise<void> {
  return callConsole(async (client) => {
    const orderId = await findOrderId(client, order);
    await followOrder(client, await client.cancelOrder(orderId), options);
  });
}

export function registerCommand(command: Command): void {
  command
    .description('cancel an order and follow its compensation')
    .argument('<order>', 'the order id, or its last six characters');
  addFollowOptions(command).action(cancelOrder);
}
