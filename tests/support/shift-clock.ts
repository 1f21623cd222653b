/**
 * Preloaded with `--import`. Shifts the wall clock of a service by the milliseconds in the file
 * `$CLOCK_SHIFT_DIRECTORY/<service>`, and follows changes of that file. The monotonic clock is not affected.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const serviceName = process.argv[1]?.match(/services\/(\w+)\/src\/main(-with-faults)?\.ts$/)?.[1];

if (serviceName !== undefined) {
  const readShiftMs = () =>
    Number(readFileSync(join(process.env.CLOCK_SHIFT_DIRECTORY, serviceName), 'utf8'));
  let shiftMs = readShiftMs();
  setInterval(() => {
    shiftMs = readShiftMs();
  }, 50).unref();

  const getActualTimeMs = Date.now;
  Date.now = () => getActualTimeMs() + shiftMs;
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
  });
  Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + shiftMs });
}
