import { badCustomer } from './definitions/bad-customer.ts';
import { cancelRace } from './definitions/cancel-race.ts';
import { crashAfterCharge } from './definitions/crash-after-charge.ts';
import { decline } from './definitions/decline.ts';
import { doubleSubmit } from './definitions/double-submit.ts';
import { freshKeys } from './definitions/fresh-keys.ts';
import { gatewayOutage } from './definitions/gateway-outage.ts';
import { kafkaDown } from './definitions/kafka-down.ts';
import { lastUnit } from './definitions/last-unit.ts';
import { loseEvents } from './definitions/lose-events.ts';
import { lostCancel } from './definitions/lost-cancel.ts';
import { lostReply } from './definitions/lost-reply.ts';
import { mailerOutage } from './definitions/mailer-outage.ts';
import { noStock } from './definitions/no-stock.ts';
import { orderDead } from './definitions/order-dead.ts';
import { paymentDead } from './definitions/payment-dead.ts';
import { poison } from './definitions/poison.ts';
import { success } from './definitions/success.ts';
import { timeoutAsDecline } from './definitions/timeout-as-decline.ts';
import type { Scenario } from './scenario.ts';

export { runScenario } from './run.ts';
export { getScenarioInfo, type Scenario } from './scenario.ts';

/** All scenarios, in the recommended order. */
export const scenarios: Scenario[] = [
  success,
  noStock,
  decline,
  lastUnit,
  doubleSubmit,
  lostReply,
  badCustomer,
  cancelRace,
  mailerOutage,
  gatewayOutage,
  paymentDead,
  orderDead,
  crashAfterCharge,
  poison,
  kafkaDown,
  lostCancel,
  loseEvents,
  freshKeys,
  timeoutAsDecline,
].map((definition) => ({ breaks: null, sabotage: false, ...definition }));
