/** Dragging, pinching and scrolling an SVG about, by its view box. */

const CLOSEST = 140;
/** How far a finger may slip, in pixels, and still have tapped. */
const SLIP = 8;

/**
 * A place for the view box's edge that leaves no empty margin while some of the drawing is hidden.
 * @param {number} wanted
 * @param {number} most
 * @param {number} spare how much more than the view box shows, where the two differ in shape
 */
function within(wanted, most, spare) {
  const least = Math.max(0, Math.min(spare, most)) / 2;
  return Math.max(least, Math.min(wanted, most - least));
}

/**
 * @param {SVGSVGElement} svg
 * @param {(x: number, y: number) => void} tapped at a point on the screen
 */
export function panZoom(svg, tapped) {
  const box = svg.viewBox.baseVal;
  const whole = { width: box.width, height: box.height };
  /** @type {Map<number, DOMPoint>} */
  const fingers = new Map();
  let travelled = 0;

  const pixel = () => svg.getScreenCTM()?.a || 1;
  const isZoomed = () => box.width < whole.width - 1;
  const middle = () => new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
  const onMap = (/** @type {DOMPoint} */ point) =>
    point.matrixTransform(svg.getScreenCTM()?.inverse());

  /**
   * @param {number} x
   * @param {number} y
   */
  function move(x, y) {
    const scale = pixel();
    box.x = within(x, whole.width - box.width, svg.clientWidth / scale - box.width);
    box.y = within(y, whole.height - box.height, svg.clientHeight / scale - box.height);
    // For what must stay one size on the screen.
    svg.style.setProperty("--pixel", String(1 / scale));
    svg.classList.toggle("qmr-map--close", scale > 0.9);
    // While the whole map shows, a swipe is for scrolling the page.
    svg.classList.toggle("qmr-map--zoomed", isZoomed());
  }

  /** @param {number} by 0 shows the whole */
  function zoom(by, about = middle()) {
    const ratio = Math.min(whole.width, Math.max(CLOSEST, box.width / by)) / box.width;
    box.width *= ratio;
    box.height *= ratio;
    move(about.x - (about.x - box.x) * ratio, about.y - (about.y - box.y) * ratio);
  }

  svg.addEventListener("pointerdown", (event) => {
    travelled = fingers.size ? Infinity : 0;
    fingers.set(event.pointerId, new DOMPoint(event.clientX, event.clientY));
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), new DOMPoint(event.clientX, event.clientY)];
    if (!from) return;
    const other = [...fingers.values()].find((finger) => finger !== from);
    const apart = (/** @type {DOMPoint} */ a, /** @type {DOMPoint} */ b) =>
      Math.hypot(a.x - b.x, a.y - b.y);
    travelled += apart(from, to);
    if (other) zoom(apart(to, other) / (apart(from, other) || 1), onMap(other));
    else move(box.x - (to.x - from.x) / pixel(), box.y - (to.y - from.y) / pixel());
    fingers.set(event.pointerId, to);
  });
  svg.addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && travelled < SLIP) tapped(event.clientX, event.clientY);
  });
  svg.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, onMap(new DOMPoint(event.clientX, event.clientY)));
  });
  svg.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
      event.key
    ];
    if (!way) return;
    event.preventDefault();
    move(box.x + (way[0] * box.width) / 8, box.y + (way[1] * box.height) / 8);
  });
  new ResizeObserver(() => move(box.x, box.y)).observe(svg);
  move(0, 0);

  return {
    zoom,
    onMap,
    isZoomed,
    /** @param {DOMPoint} point */
    centre: (point) => move(point.x - box.width / 2, point.y - box.height / 2),
  };
}
