/** A click within this time of the previous one, on the same control or position, belongs to the same gesture. */
export const REPEAT_INTERVAL_MS = 700;
/** The two taps of a double tap are rarely at the same pixel. */
const REPEAT_DISTANCE_PX = 24;

interface Click {
  event: MouseEvent;
  control: Element;
}

function isRepeat(previous: Click, { event, control }: Click): boolean {
  if (event.timeStamp - previous.event.timeStamp >= REPEAT_INTERVAL_MS) return false;
  const distancePx = Math.hypot(
    event.clientX - previous.event.clientX,
    event.clientY - previous.event.clientY,
  );
  // A click from the keyboard has no position, and its `detail` is 0.
  return control === previous.control || (event.detail > 0 && distancePx < REPEAT_DISTANCE_PX);
}

/**
 * Drops each click on a button or link that only repeats the previous one. The second click of a double click
 * would otherwise act again, or act on whatever the first click has moved under the pointer.
 */
export function ignoreRepeatedClicks(): void {
  let previous: Click | undefined;

  function handleClick(event: MouseEvent): void {
    const control = (event.target as Element).closest('button, a');
    if (control === null) return;
    if (previous !== undefined && isRepeat(previous, { event, control })) {
      event.preventDefault();
      event.stopPropagation();
    }
    previous = { event, control };
  }

  function forgetClick(): void {
    previous = undefined;
  }

  addEventListener('click', handleClick, { capture: true });
  // After a change to a field, the same button submits another request.
  addEventListener('input', forgetClick, { capture: true });
}
