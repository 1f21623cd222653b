import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Unavailable } from '../errors.ts';
import { startJobRunner } from './job-runner.ts';
import { leaseDueJobs } from './job-store.ts';

vi.mock('./job-store.ts');

beforeEach(() => {
  vi.useFakeTimers();
  leaseDueJobs.mockReset().mockResolvedValue([]);
});
afterEach(() => vi.useRealTimers());

const JOB_ID = { kind: 'charge', key: 'order-1', lease: 'lease-1' };
const JOB = { ...JOB_ID, payload: {}, failures: 0, isFirstAttempt: true };

function startTestRunner(run, concurrency = 1) {
  const submit = vi.fn(async () => {});
  const runner = startJobRunner({}, { run, concurrency: () => concurrency, leaseMs: 5_000 }, submit, vi.fn());
  return { runner, submit };
}

/** Runs `job` to its end, and returns the last work item that was submitted. */
async function runJob({ runner, submit }, job = JOB) {
  runner.reserveSlot();
  runner.startJob(job);
  await runner.stop();
  return submit.mock.lastCall[0];
}

it("submits a job's input together with its completion", async () => {
  const item = await runJob(startTestRunner(async () => ({ input: 'charged' })));
  expect(item).toEqual({ key: 'order-1', input: 'charged', completion: JOB_ID });
});

it.each([
  [new Error('declined\0'), 'declined '],
  [new Unavailable('outage'), undefined],
])('retries after %s with a backoff, and stores the error %j', async (error, expectedError) => {
  const { completion } = await runJob(
    startTestRunner(() => Promise.reject(error)),
    { ...JOB, failures: 2 },
  );
  expect(completion.error).toBe(expectedError);
  expect(completion.retryInMs).toBeGreaterThanOrEqual(400);
  expect(completion.retryInMs).toBeLessThanOrEqual(800);
});

it('applies notBeforeMs and suspend', async () => {
  const { completion } = await runJob(
    startTestRunner(async () => ({ retry: { notBeforeMs: 60_000, suspend: true } })),
  );
  expect(completion).toMatchObject({ retryInMs: 60_000, suspend: true });
});

it('schedules a retry without the input if the outcome cannot be saved', async () => {
  const fixture = startTestRunner(async () => ({ input: 'charged' }));
  fixture.submit.mockRejectedValueOnce(new Error('handler failed'));
  expect(await runJob(fixture)).toMatchObject({
    input: undefined,
    completion: { error: 'handler failed', retryInMs: expect.any(Number) },
  });
});

it('leases only as many jobs as it has free slots, and releases the slots if the query fails', async () => {
  const { runner } = startTestRunner(vi.fn(), 3);
  runner.reserveSlot();
  leaseDueJobs.mockRejectedValueOnce(new Error('outage'));
  await vi.advanceTimersByTimeAsync(1_000);
  expect(leaseDueJobs.mock.calls.map(([, { limit }]) => limit)).toEqual([2, 2]);
  expect([runner.reserveSlot(), runner.reserveSlot(), runner.reserveSlot()]).toEqual([true, true, false]);
});

it('does not poll while concurrency is 0', async () => {
  startTestRunner(vi.fn(), 0);
  await vi.advanceTimersByTimeAsync(2_000);
  expect(leaseDueJobs).not.toHaveBeenCalled();
});

it('gives a free slot to a queued job before a new one', async () => {
  const run = vi.fn(async () => ({}));
  const { runner } = startTestRunner(run);
  leaseDueJobs.mockResolvedValueOnce([JOB]);
  runner.notifyJobQueued();
  expect(runner.reserveSlot()).toBe(false);
  await vi.advanceTimersByTimeAsync(0);
  expect(run).toHaveBeenCalledExactlyOnceWith(JOB);
  await vi.advanceTimersByTimeAsync(500);
  expect(runner.reserveSlot()).toBe(true);
});

it('waits in stop for an active job, and reserves no further slot', async () => {
  const outcome = Promise.withResolvers();
  const fixture = startTestRunner(() => outcome.promise, 2);
  const onStopped = vi.fn();
  runJob(fixture).then(onStopped);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(onStopped).not.toHaveBeenCalled();
  expect(fixture.runner.reserveSlot()).toBe(false);
  outcome.resolve({ input: 'charged' });
  await vi.advanceTimersByTimeAsync(0);
  expect(onStopped).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ input: 'charged' }));
});
