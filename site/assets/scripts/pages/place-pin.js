/** "Place a pin": a tap on a map's picture and a choice of entry become a line for its file. */

import { pageAt } from "../platform/site.js";
import { toYamlItem } from "../platform/yaml.js";
import { actions, button, fields, note, select, text } from "../ui/controls.js";
import { copy } from "../ui/deliver.js";
import { el, fill, one, svgEl } from "../ui/dom.js";
import { picker } from "../ui/picker.js";
import { redraw } from "../ui/redraw.js";

/**
 * @param {HTMLElement} parent where the form goes
 * @param {SVGSVGElement} svg
 * @param {DOMStringMap} game the map's `system`, and the `kinds` that it has
 */
export function pinForm(parent, svg, { system, kinds = "" }) {
  /** @type {SVGImageElement} */
  const image = one(svg, "image");
  const pin = { x: 0, y: 0, to: "", scene: "", label: "", secret: false };
  /** @type {{name: string, scenes: string[], isSecret: boolean} | undefined} */
  let target;
  let isCopied = false;
  const marker = svgEl(
    "svg",
    { class: "qmr-marker qmr-marker--chosen" },
    svgEl("g", {}, svgEl("circle", { r: 8 })),
  );
  const details = el("div");
  const search = picker("Leads to", kinds.split(" "), leadTo, system);
  fill(parent, note("Tap the picture where the pin goes."));

  /** @param {{path: string, name: string}} entry */
  async function leadTo({ path, name }) {
    const page = await pageAt(path).catch(() => null);
    const scenes = [...(page?.querySelectorAll("[data-scene]") ?? [])];
    target = {
      name,
      scenes: scenes.map((it) => it.getAttribute("data-scene") ?? ""),
      isSecret: Boolean(page?.querySelector("[data-secret-entry]")),
    };
    // Its address, since a name may be another entry's too.
    change({ to: path.slice(0, -1), scene: "" });
  }

  /** @param {Partial<typeof pin>} changed */
  function change(changed) {
    Object.assign(pin, changed);
    const secret = pin.secret || Boolean(target?.isSecret);
    const line = el("code", { tabindex: 0 }, `  ${toYamlItem({ ...pin, secret })}`);
    const scenes = target?.scenes ?? [];
    const unlink = () => {
      target = undefined;
      change({ to: "", scene: "" });
    };
    redraw(
      details,
      target && actions(el("b", {}, target.name), button("Remove", unlink)),
      fields(
        scenes.length > 0 &&
          select("Scene", [["", "The whole adventure"], ...scenes], pin.scene, (scene) =>
            change({ scene }),
          ),
        text("Label", pin.label, (label) => change({ label }), { wide: true }),
      ),
      el("pre", { class: "qmr-pin-line" }, line),
      actions(
        button("Copy", copyLine, {
          main: true,
          disabled: !pin.to && !pin.label.trim(),
        }),
        button("Secret", () => change({ secret: !pin.secret }), {
          pressed: secret,
          disabled: target?.isSecret,
        }),
      ),
      note("Paste it under pins: in the map's file. Tap the picture again for the next."),
    );
  }

  function copyLine() {
    isCopied = true;
    return copy(one(details, "code"));
  }

  return {
    /** @param {DOMPoint} point in the drawing */
    moveTo(point) {
      const share = (/** @type {number} */ at, /** @type {SVGAnimatedLength} */ whole) =>
        Math.round((1000 * at) / whole.baseVal.value) / 10;
      const [x, y] = [share(point.x, image.width), share(point.y, image.height)];
      if (Math.min(x, y) < 0 || Math.max(x, y) > 100) return;
      marker.setAttribute("x", String(point.x));
      marker.setAttribute("y", String(point.y));
      if (!marker.isConnected) fill(parent, search, details);
      svg.append(marker);
      // Once a line is copied, a tap starts the next pin, which is often in the same adventure.
      if (isCopied && !pin.scene) target = undefined;
      change({ x, y, ...(isCopied && { to: target ? pin.to : "", scene: "", label: "" }) });
      isCopied = false;
    },
    remove() {
      marker.remove();
      fill(parent);
    },
  };
}
