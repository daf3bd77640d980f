/** Handing out names, and remembering who each became. */

import { usedNames } from "../platform/bookmarks.js";
import { once } from "../ui/controls.js";
import { el, fill, one } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/** @param {HTMLElement} element */
export function start(element) {
  const { path: list = "", former = "" } = one(document, "[data-path]").dataset;
  const isHere = (/** @type {import("../platform/bookmarks.js").UsedName} */ it) =>
    [list, ...former.split(" ")].includes(it.list);
  const everyBox = () =>
    /** @type {HTMLInputElement[]} */ ([...element.querySelectorAll("[type=checkbox]")]);
  /** The others are used on the site itself. */
  const boxes = () => everyBox().filter((box) => !box.disabled);

  /**
   * @param {string} name
   * @param {string | null} became null to make it unused again
   */
  function note(name, became) {
    const others = usedNames.get().filter((it) => !isHere(it) || it.name !== name);
    usedNames.set(became === null ? others : [...others, { list, name, became }]);
  }

  function show() {
    const used = usedNames.get().filter(isHere);
    // A name that was used stays, though the list may have lost it since.
    const listed = new Set(everyBox().map((box) => box.value));
    for (const { name } of used.filter((it) => !listed.has(it.name))) {
      const label = el("label", {}, el("input", { type: "checkbox", value: name }), ` ${name}`);
      one(element, ".qmr-names").append(
        el("ul", { class: "qmr-family" }, el("li", {}, label, el("small"))),
      );
    }
    for (const box of boxes()) {
      const became = used.find((it) => it.name === box.value)?.became;
      const place = one(/** @type {Element} */ (box.closest("li")), "small");
      box.checked = became !== undefined;
      if (became === undefined) fill(place);
      else {
        const oninput = () => note(box.value, field.value.replaceAll("\n", " "));
        /** @type {HTMLTextAreaElement} */
        const field =
          place.querySelector("textarea") ??
          el("textarea", {
            rows: 1,
            "aria-label": `Who ${box.value} became`,
            placeholder: "Who they became",
            maxlength: 200,
            oninput,
          });
        if (field.value !== became) field.value = became;
        if (!field.isConnected) place.append(el("span", { class: "qmr-grown" }, field));
        field.parentElement?.setAttribute("data-text", became);
      }
    }
  }

  element.addEventListener("change", ({ target: box }) => {
    if (!(box instanceof HTMLInputElement) || box.type !== "checkbox") return;
    const became = usedNames.get().find((it) => isHere(it) && it.name === box.value)?.became;
    note(box.value, box.checked ? "" : null);
    if (became)
      toast(`${box.value} is unused again.`, { label: "Undo", act: () => note(box.value, became) });
  });
  function handOut() {
    const next = boxes().find((box) => !box.checked);
    if (!next) return toast("Every name here has been used.");
    note(next.value, "");
    next.closest("li")?.scrollIntoView({ block: "center" });
    next.closest("li")?.querySelector("textarea")?.focus();
  }
  one(element, "[data-next]").addEventListener("click", once(handOut));
  usedNames.watch(show);
  const asked = new URLSearchParams(location.search).get("name");
  everyBox()
    .find((box) => box.value === asked)
    ?.scrollIntoView({ block: "center" });
}
