/** One picture, filling the screen. The players are looking, so nothing else of the page shows. */

import { button } from "./controls.js";
import { el, svgEl } from "./dom.js";
import { panZoom } from "./pan-zoom.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_ZOOM = 2.5;

/**
 * @param {string} href
 * @param {number} shape its height over its width
 */
export function showPicture(href, shape, label = "Picture") {
  const [width, height] = [1000, 1000 * shape];
  const svg = svgEl(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label, tabindex: 0 },
    svgEl("rect", { class: "qmr-viewer__paper", x: 1, y: 1, width: width - 2, height: height - 2 }),
    svgEl("image", { href, width, height }),
  );
  const close = () => viewer.close();
  const onclose = () => {
    removeEventListener("popstate", close);
    if (history.state?.picture) history.back();
    viewer.remove();
  };
  /** @type {HTMLDialogElement} */
  const viewer = el(
    "dialog",
    { class: "qmr-viewer", "aria-label": "Picture", onclose },
    button("×", close, { name: "Close", look: "qmr-viewer__close" }),
    svg,
  );
  // Back closes it, so while it is open it has a step in the history.
  history.pushState({ picture: true }, "");
  addEventListener("popstate", close);
  document.body.append(viewer);
  viewer.showModal();

  let lastTap = -Infinity;
  const view = panZoom(svg, (x, y) => {
    const isDouble = performance.now() - lastTap < DOUBLE_TAP_MS;
    lastTap = isDouble ? -Infinity : performance.now();
    if (isDouble) view.zoom(view.isZoomed() ? 0 : DOUBLE_TAP_ZOOM, view.onMap(new DOMPoint(x, y)));
  });
}
