/** Showing a part of a page as a reader without scripts sees it, since its own script cannot run. */

/**
 * Takes out a feature's controls, but for any that are `data-portable`, and shows what replaces them.
 * @param {Element} feature
 */
export function start(feature) {
  feature.removeAttribute("data-feature");
  for (const it of feature.querySelectorAll("[data-without-scripts]"))
    it.removeAttribute("data-without-scripts");
  for (const it of [feature, ...feature.querySelectorAll("[data-needs-scripts]")])
    if (it.matches("[data-needs-scripts]:not([data-portable], :has([data-portable]))")) it.remove();
}
