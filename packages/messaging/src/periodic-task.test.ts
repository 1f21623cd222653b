import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { startPeriodicTask } from './periodic-task.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('runs after each interval, also after a failure', async () => {
  const task = vi.fn().mockRejectedValueOnce('broken');
  const onError = vi.fn();
  startPeriodicTask(100, task, onError);
  await vi.advanceTimersByTimeAsync(350);
  expect(task).toHaveBeenCalledTimes(3);
  expect(onError).toHaveBeenCalledExactlyOnceWith('broken');
});

it('runs again immediately while the task returns true', async () => {
  const task = vi.fn().mockResolvedValueOnce(true).mockResolvedValueOnce(true);
  startPeriodicTask(100, task, vi.fn()).wake();
  await vi.advanceTimersByTimeAsync(0);
  expect(task).toHaveBeenCalledTimes(3);
});

it('coalesces all wake calls during a run into one later run', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const task = vi.fn().mockReturnValueOnce(promise);
  const { wake } = startPeriodicTask(100, task, vi.fn());
  await vi.advanceTimersByTimeAsync(100);
  wake();
  wake();
  await vi.advanceTimersByTimeAsync(0);
  expect(task).toHaveBeenCalledTimes(1);
  resolve();
  await vi.advanceTimersByTimeAsync(0);
  expect(task).toHaveBeenCalledTimes(2);
});

it('aborts the active run on stop, waits for it, and never runs again', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const task = vi.fn(() => promise);
  const onStopped = vi.fn();
  const { wake, stop } = startPeriodicTask(100, task, vi.fn());
  await vi.advanceTimersByTimeAsync(100);
  stop().then(onStopped);
  await vi.advanceTimersByTimeAsync(0);
  expect(task.mock.calls[0][0].aborted).toBe(true);
  expect(onStopped).not.toHaveBeenCalled();

  resolve(true);
  wake();
  await vi.advanceTimersByTimeAsync(1_000);
  expect(onStopped).toHaveBeenCalled();
  expect(task).toHaveBeenCalledOnce();
});
