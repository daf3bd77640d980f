/** The controls for a picture, and for the pins on a map's. */

import { keepPicture } from "../../edition/project.js";
import { actions, button, note } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { fitToPublish } from "../form/pictures.js";
import { newId } from "../saving.js";
import { expanded, itemsOf } from "../values.js";

/** @import { Controls, Field } from "./controls.js" */

/**
 * Makes the buttons for the camera and the gallery.
 * @param {Controls} controls
 * @param {(name: string) => void} kept called with the file's name, once it is kept
 */
export function pictureButtons({ draft }, kept) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  async function onchange({ currentTarget: input }) {
    const [file] = input.files ?? [];
    const picture = file && (await fitToPublish(file).catch(() => null));
    input.value = "";
    if (!picture) return file && toast(`This browser cannot read ${file.name} as a picture.`);
    const key = await keepPicture(picture).catch(() => null);
    if (!key)
      return toast("This browser's storage is full or blocked, so the picture was not kept.");
    // The compiler names the file after its entry.
    const name = `${newId()}.${picture.type === "image/png" ? "png" : "jpg"}`;
    draft.change({ pictures: { ...draft.now.pictures, [name]: key } });
    kept(name);
  }
  /** @type {(label: string, capture?: string) => HTMLElement} */
  const asker = (label, capture) =>
    el(
      "label",
      { class: `qmr-button qmr-file${capture ? " qmr-file--camera" : ""}` },
      label,
      el("input", { type: "file", accept: "image/*", "aria-label": label, capture, onchange }),
    );
  return [asker("Take a photograph", "environment"), asker("Choose a picture")];
}

/** @type {(controls: Controls, field: Field) => (HTMLElement | false)[]} */
export function picture(controls, { label, where, value }) {
  const { draft } = controls;
  const src = value && controls.pictureAddress(String(value));
  const remove = () => controls.remove(where.slice(0, -1), label);
  const isPinned = draft.schema.properties.pins && where[0] === "picture";
  return [
    Boolean(value) &&
      !isPinned &&
      (src ? el("img", { class: "qmr-thumbnail", src, alt: label }) : note(value)),
    actions(
      pictureButtons(controls, (name) => draft.set(where, name)),
      Boolean(value) && button("Remove", remove, { name: `Remove ${label}` }),
    ),
  ];
}

/**
 * Shows a map's picture, on which a tap places a pin.
 * @type {(controls: Controls, field: Field) => (HTMLElement | false)[]}
 */
export function pinBoard(controls, { part, where, value }) {
  const { draft, asked } = controls;
  const src = controls.mapPicture();
  if (!src) return [note("Give it a picture, and then tap that to place them.")];
  const [pins, chosen] = [itemsOf(value), controls.openRows.get(String(where))];
  const isMoving = asked.has("moving") && chosen !== undefined;

  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  function onclick({ clientX, clientY, currentTarget }) {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const share = (/** @type {number} */ it) =>
      Math.round(1000 * Math.min(1, Math.max(0, it))) / 10;
    const spot = { x: share((clientX - left) / width), y: share((clientY - top) / height) };
    const at = isMoving ? chosen : pins.length;
    asked.delete("moving");
    controls.openRows.set(String(where), at);
    draft.set([...where, at], { ...pins[at], ...spot });
  }

  const markers = pins.map((pin, at) => {
    const { x, y, secret } = expanded(part.items, pin);
    const look = `qmr-board__pin${secret ? " qmr-marker--gm" : ""}`;
    const style = `left:${Number(x)}%;top:${Number(y)}%`;
    const marker = button(at + 1, () => controls.open(where, at), {
      look,
      name: `Open pin ${at + 1}`,
      pressed: at === chosen,
    });
    marker.setAttribute("style", style);
    return marker;
  });
  const look = `qmr-board__sheet${asked.has("closer") ? " qmr-board__sheet--close" : ""}`;
  return [
    el(
      "div",
      { class: "qmr-board" },
      el("div", { class: look }, el("img", { src, alt: "The map", onclick }), markers),
    ),
    actions(
      button("Closer", () => controls.toggle("closer"), { pressed: asked.has("closer") }),
      chosen !== undefined &&
        button(`Move pin ${chosen + 1}`, () => controls.toggle("moving"), { pressed: isMoving }),
      el("small", {}, isMoving ? "Tap where it goes." : "A tap places a pin."),
    ),
  ];
}
