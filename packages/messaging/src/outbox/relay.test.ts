import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { insertDeadLetters } from '../dead-letters/dead-letter-store.ts';
import { RecordsRejectedError } from '../transport.ts';
import { leaseUnsentRows, MAX_ROWS_PER_POLL, markRowsSent } from './outbox-store.ts';
import { startRelay } from './relay.ts';

vi.mock('./outbox-store.ts');
vi.mock('../dead-letters/dead-letter-store.ts');

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.resetAllMocks();
  leaseUnsentRows.mockResolvedValue([]);
  markRowsSent.mockResolvedValue();
});
afterEach(() => vi.useRealTimers());

async function advanceTime(durationMs) {
  await vi.advanceTimersByTimeAsync(durationMs);
  await setImmediate();
  await setImmediate();
}

const createRow = (id, keys = ['key']) => ({
  id,
  createdAt: '2027-01-01T00:00:00.000Z',
  events: keys.map((key) => ({ topic: 'notes', key, type: 'note', data: {} })),
});

function startTestRelay() {
  const send = vi.fn(async () => {});
  const report = vi.fn();
  const relay = startRelay('notes', {}, { send }, report);
  onTestFinished(relay.stop);
  const getSentIds = () => send.mock.calls.map(([records]) => records.map(({ headers }) => headers.ce_id));
  return { relay, send, report, getSentIds };
}

it('sends queued rows in one request, and marks them only after the send has resolved', async () => {
  const { relay, send, getSentIds } = startTestRelay();
  const acknowledgement = Promise.withResolvers();
  send.mockReturnValueOnce(acknowledgement.promise);
  relay.enqueueRow(createRow('a', ['x', 'y']), false);
  relay.enqueueRow(createRow('b'), false);
  await advanceTime(0);
  await advanceTime(600);
  expect(getSentIds()).toEqual([['a.0', 'a.1', 'b.0']]);
  expect(markRowsSent).not.toHaveBeenCalled();

  acknowledgement.resolve();
  await advanceTime(500);
  expect(markRowsSent).toHaveBeenCalledExactlyOnceWith({}, ['a', 'b']);
});

it('delays a row with canWait by 100 ms, or until a row without it is queued', async () => {
  const { relay, getSentIds } = startTestRelay();
  relay.enqueueRow(createRow('a'), true);
  await advanceTime(99);
  expect(getSentIds()).toEqual([]);
  await advanceTime(1);
  expect(getSentIds()).toEqual([['a.0']]);

  relay.enqueueRow(createRow('b'), true);
  relay.enqueueRow(createRow('c'), false);
  await advanceTime(0);
  expect(getSentIds()).toEqual([['a.0'], ['b.0', 'c.0']]);
});

it('leaves a row unmarked if its send fails, and sends it with the same ids when a poll finds it', async () => {
  const { relay, send, report, getSentIds } = startTestRelay();
  const error = new Error('connection reset');
  send.mockRejectedValueOnce(error);
  relay.enqueueRow(createRow('a'), false);
  await advanceTime(0);
  await advanceTime(900);
  expect(report).toHaveBeenCalledExactlyOnceWith({ type: 'trouble', during: 'publishing', error });
  expect(markRowsSent).not.toHaveBeenCalled();

  leaseUnsentRows.mockResolvedValueOnce([createRow('a')]);
  await advanceTime(600);
  expect(getSentIds()).toEqual([['a.0'], ['a.0']]);
  expect(markRowsSent).toHaveBeenCalledExactlyOnceWith({}, ['a']);
});

it('dead-letters only the record that is rejected, and sends the others in order', async () => {
  const { relay, send } = startTestRelay();
  const acceptedKeys = [];
  send.mockImplementation(async (records) => {
    if (records.some(({ key }) => key === 'oversized')) throw new RecordsRejectedError('too large');
    acceptedKeys.push(...records.map(({ key }) => key));
  });
  relay.enqueueRow(createRow('a', ['1', '2', 'oversized', '3', '4']), false);
  await relay.stop();
  expect(acceptedKeys).toEqual(['1', '2', '3', '4']);
  expect(insertDeadLetters.mock.lastCall[1]).toMatchObject([
    { cause: 'unsendable', record: { key: 'oversized' } },
  ]);
  expect(markRowsSent).toHaveBeenCalledExactlyOnceWith({}, ['a']);
});

it('polls again immediately after a full result', async () => {
  const { relay } = startTestRelay();
  leaseUnsentRows.mockResolvedValueOnce(
    Array.from({ length: MAX_ROWS_PER_POLL }, (_, index) => createRow(`${index}`)),
  );
  relay.pollNow();
  await advanceTime(0);
  expect(leaseUnsentRows).toHaveBeenCalledTimes(2);
});

it('holds at most 200 rows in memory', async () => {
  const { relay, getSentIds } = startTestRelay();
  for (let index = 0; index < 250; index++) relay.enqueueRow(createRow(`${index}`), true);
  await relay.stop();
  expect(getSentIds().flat()).toHaveLength(200);
});
