const CONTAINER_SELECTOR = 'dialog, section, aside, main';

/**
 * Moves the focus to the nearest remaining container, or else to `main`, whenever the focused element is
 * removed. A browser would reset it to the start of the page.
 */
export function retainFocus(): void {
  /** The focused element and its ancestors, innermost first. */
  let focusPath: HTMLElement[] = [];

  function restoreFocus(): void {
    if (focusPath[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const container =
      focusPath.find((element) => element.isConnected && element.matches(CONTAINER_SELECTOR)) ??
      document.querySelector('main');
    container?.setAttribute('tabindex', '-1');
    container?.focus({ preventScroll: true });
  }

  addEventListener('focusin', (event) => {
    focusPath = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(restoreFocus).observe(document.body, { childList: true, subtree: true });
}
