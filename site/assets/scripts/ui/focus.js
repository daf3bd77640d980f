/** Keeping a keyboard's place on the page. A finger has no such place, so none of this moves for one. */

/** Gives the element that has the focus, if a keyboard is in use. */
export function keyboardFocus() {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && focused.matches(":focus-visible") ? focused : undefined;
}

/**
 * Notes where the keyboard is, and gives a function that puts it back there. If that element has
 * gone or been disabled, the focus goes to the nearest thing around it. Tab goes on from there, and
 * a second Enter presses nothing.
 * @param {HTMLElement} [place]
 */
export function markFocus(place = keyboardFocus()) {
  /** @type {HTMLElement[]} */
  const chain = [];
  for (let it = place; it && it !== document.body; it = it.parentElement ?? undefined)
    chain.push(it);
  return () => {
    const nearest = chain.find((it) => !it.matches(":disabled") && it.getClientRects().length);
    if (!nearest || nearest === document.activeElement) return;
    if (nearest !== chain[0]) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: nearest !== chain[0] });
  };
}
