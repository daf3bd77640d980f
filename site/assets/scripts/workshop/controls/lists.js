/** The controls for a list: rows that open and can be reordered, typed lines, or ticks. */

import { keyOf } from "../../platform/naming.js";
import { actions, button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { hasOffers } from "../form/offers.js";
import { headOf, labelOf, wordsFor } from "../kinds.js";
import { asLine, expanded, isBlank, isRecord, itemsOf } from "../values.js";
import { choose } from "./chooser.js";
import { asText, inputs, textBox, tick } from "./inputs.js";
import { picture, pictureButtons, pinBoard } from "./picture.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Part } from "../kinds.js" */
/** @import { Controls, Field } from "./controls.js" */

/** @typedef {(controls: Controls, field: Field) => (Child | Child[])[]} Control */

/** @type {(item: Part) => Part} Gives the schema of what a row starts with. */
const leadOf = (item) => (item.properties ? item.properties[headOf(item)[0]] : item);

/** @type {Control} */
export function list(controls, field) {
  const { part, where, value } = field;
  const item = part.items;
  const isPlain = !item.properties && !hasOffers(item);
  const style = part["x-control"] ?? (isPlain ? (item.enum ? "ticks" : "lines") : "rows");
  const fitsLines = itemsOf(value).every((it) => asLine(item, it) !== undefined);
  const key = `rows ${where}`;
  if (style === "pins") return [...pinBoard(controls, field), ...rows(controls, field)];
  if (style === "rows" || !fitsLines || controls.asked.has(key)) return rows(controls, field);
  const inRows =
    item.properties &&
    !isBlank(part, value) &&
    button("One by one", () => controls.toggle(key), { look: "qmr-more" });
  return [...(style === "lines" ? lines : ticks)(controls, field), inRows];
}

/** @type {Control} */
function lines(controls, { part, label, where, value }) {
  const text = itemsOf(value).map((it) => asLine(part.items, it));
  const set = (/** @type {string} */ it) => controls.draft.set(where, it.split("\n"));
  const least = part["x-control"] === "lines" ? 6 : 2;
  return [
    textBox(label, text.join("\n"), set, { lines: least, placeholder: "One to a line" }),
    text.flatMap((_, at) => controls.faultsAt([...where, at], `Line ${at + 1}: `)),
  ];
}

/** @type {Control} */
function ticks(controls, { part, label, where, value }) {
  const lead = leadOf(part.items);
  const has = itemsOf(value).map((it) => asLine(part.items, it) ?? "");
  const offered = lead.enum ?? controls.offersFor({ part: lead, where }).map((it) => it.name);
  const isIn = (/** @type {string[]} */ some, /** @type {string} */ name) =>
    some.some((it) => keyOf(it) === keyOf(name));
  /** @type {(name: string, isOn: boolean) => void} */
  const set = (name, isOn) =>
    controls.draft.set(
      where,
      isOn ? [...has, name] : has.filter((it) => keyOf(it) !== keyOf(name)),
    );
  const other = () => choose(label, [], (it) => set(it, true));
  return [
    el(
      "div",
      { class: "qmr-ticks" },
      [...offered, ...has.filter((it) => it && !isIn(offered, it))].map((name) =>
        tick(name, isIn(has, name), (isOn) => set(name, isOn)),
      ),
      !lead.enum && button("Other…", other, { look: "qmr-more", name: `Add to ${label}` }),
    ),
  ];
}

/** @type {Control} */
function rows(controls, field) {
  const { part, label, where, value } = field;
  const [item, items] = [part.items, itemsOf(value)];
  const lead = leadOf(item);

  /** @param {string} [start] what its first field has */
  function add(start) {
    const at = itemsOf(controls.valueAt(where)).length;
    const first = item.properties ? { [headOf(item)[0]]: start ?? "" } : (start ?? "");
    // A row is whole once it is chosen, unless the first of its usual fields must be filled in too.
    const next = item.properties?.[item["x-usual"]?.[0]];
    const isOpen = next && (!start || next.enum || hasOffers(next));
    controls.open(where, isOpen ? at : undefined);
    controls.draft.set([...where, at], part["x-control"] === "pins" ? { x: 50, y: 50 } : first);
    if (!start)
      controls
        .elementAt([...where, at])
        ?.querySelector("input")
        ?.focus();
  }

  /** @type {Parameters<typeof choose>[2]} */
  function addChosen(start, chosen) {
    add(start);
    controls.keepSecret([...where, itemsOf(controls.valueAt(where)).length - 1], chosen);
  }

  const title = item.title ?? label;
  const ranked = lead["x-ranks"] && !item["x-implied-rank"] ? lead : undefined;
  const offer = () =>
    choose(title, controls.offersFor({ part: lead, where: [...where, 0] }), addChosen, ranked);
  const options = { name: `Add to ${label}`, disabled: items.length >= part.maxItems };
  return [
    items.map((it, at) =>
      row(
        controls,
        { part: item, label: `${title} ${at + 1}`, where: [...where, at], value: it },
        items,
      ),
    ),
    actions(
      lead["x-control"] === "picture"
        ? pictureButtons(controls, add)
        : button(`+ ${item.title ?? "Add"}`, hasOffers(lead) ? offer : () => add(), options),
    ),
  ];
}

/** @type {(controls: Controls, field: Field, items: any[]) => HTMLElement} */
function row(controls, field, items) {
  const { part, label, where, value } = field;
  const [listAt, at] = [where.slice(0, -1), Number(where.at(-1))];
  // A row that a fault has opened stays open, so that it does not close as it is put right.
  const faulty = `faulty ${where}`;
  if (controls.hasFault(where)) controls.asked.add(faulty);
  const isOpen = controls.openRows.get(String(listAt)) === at || controls.asked.has(faulty);
  const [given, head] = part.properties ? [expanded(part, value), headOf(part)] : [{}, []];
  /** @type {Field[]} */
  const leading = head.map((name, nth) => ({
    part: part.properties[name],
    label: nth ? `${labelOf(part.properties[name], name)} of ${label}` : label,
    ...{ where: [...where, name], value: given[name] },
  }));
  const first = (leading.length ? leading : [field]).flatMap((it) =>
    it.part["x-control"] === "picture"
      ? el("div", {}, picture(controls, it))
      : inputs(controls, it, { isHead: true, impliedRank: part["x-implied-rank"] }),
  );

  /** @param {number} to */
  function move(to) {
    controls.openRows.set(String(listAt), to);
    controls.draft.set(listAt, items.toSpliced(at, 1).toSpliced(to, 0, value));
  }

  function openOrClose() {
    controls.asked.delete(faulty);
    controls.open(listAt, isOpen ? undefined : at);
  }

  const toggle = button("⋯", openOrClose, { name: `More for ${label}`, pressed: isOpen });
  /** @type {string[]} A closed row still shows those of its usual fields that it must have. */
  const needed = (part["x-usual"] ?? []).filter((/** @type {string} */ it) =>
    part.required?.includes(it),
  );
  const folded = Object.keys(part.properties ?? {}).filter((it) => !isOpen && !needed.includes(it));
  const inner = part.properties && controls.group(field, [...head, ...folded]);
  return el(
    "div",
    { class: "qmr-form-row", "data-id": at, "data-where": String(where) },
    el("div", { class: "qmr-field__row" }, first, toggle),
    !isOpen &&
      el("small", { class: "qmr-form-row__gist" }, gistOf(part, given, [...head, ...needed])),
    controls.faultsAt(where),
    inner,
    isOpen &&
      actions(
        button("↑", () => move(at - 1), { name: `Move ${label} up`, disabled: !at }),
        button("↓", () => move(at + 1), {
          name: `Move ${label} down`,
          disabled: at === items.length - 1,
        }),
        button("Remove", () => controls.remove(where, label), { name: `Remove ${label}` }),
      ),
  );
}

/**
 * Says in a line what a closed row has besides the fields that it shows.
 * @type {(part: Part, given: Record<string, any>, shown: string[]) => string}
 */
function gistOf(part, given, shown) {
  /** @type {(value: any) => string} */
  const words = (value) =>
    Array.isArray(value) || isRecord(value)
      ? Object.values(value).map(words).join(", ")
      : asText(value);
  return Object.entries(given)
    .filter(([name, it]) => !shown.includes(name) && it && part.properties[name]?.type !== "number")
    .map(([name, it]) =>
      it === true ? name : (wordsFor(part.properties[name] ?? {}, it) ?? words(it)),
    )
    .filter(Boolean)
    .join(" · ");
}

/**
 * Makes the controls for values that go by labels of the writer's own, as an entry's facts do.
 * @type {Control}
 */
export function labelled(controls, { part, label, where, value }) {
  const given = isRecord(value) ? value : {};
  const add = () =>
    choose(label, controls.offersFor({ part: part.propertyNames ?? {}, where }), (name) => {
      controls.draft.set([...where, name], Object.hasOwn(given, name) ? given[name] : "");
      /** @type {HTMLElement | null | undefined} */ (
        controls.elementAt([...where, name])?.querySelector("input, textarea")
      )?.focus();
    });
  return [
    Object.entries(given).map(([name, it]) => {
      const field = {
        part: part.additionalProperties,
        label: name,
        where: [...where, name],
        value: it,
      };
      const remove = button("✕", () => controls.remove(field.where, name), {
        name: `Remove ${name}`,
      });
      return el(
        "div",
        { class: "qmr-field", "data-id": name, "data-where": String(field.where) },
        el("span", { class: "qmr-field__label" }, name),
        el("div", { class: "qmr-field__row" }, inputs(controls, field), remove),
        controls.faultsAt(field.where),
      );
    }),
    actions(button("+ Add", add, { name: `Add to ${label}` })),
  ];
}
