import { authentication } from './authentication.ts';
import { consoleViewer } from './console.ts';
import { cpu } from './cpu.ts';
import { failureIsolation } from './failure-isolation.ts';
import { gatewayOutage } from './gateway-outage.ts';
import { gcPauses } from './gc-pauses.ts';
import { hotSku } from './hot-sku.ts';
import { idle } from './idle.ts';
import { killPayment } from './kill-payment.ts';
import { overload } from './overload.ts';
import { slowGateway } from './slow-gateway.ts';
import { soak } from './soak.ts';
import { storedOrders } from './stored-orders.ts';
import { wide } from './wide.ts';

export const experiments = {
  cpu,
  'gc-pauses': gcPauses,
  'hot-sku': hotSku,
  'stored-orders': storedOrders,
  'slow-gateway': slowGateway,
  idle,
  'kill-payment': killPayment,
  'gateway-outage': gatewayOutage,
  'failure-isolation': failureIsolation,
  overload,
  console: consoleViewer,
  authentication,
  wide,
  soak,
};
export type ExperimentName = keyof typeof experiments;
