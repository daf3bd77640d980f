/** The controls of a form, made from its schema, each with its faults. */

import { pageAt, url } from "../../platform/site.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { Offers } from "../form/offers.js";
import { pictureAddress } from "../form/pictures.js";
import { fieldsInOrder, headOf, labelOf } from "../kinds.js";
import { expanded, isBlank, itemsOf, secretTickFor, valueAt } from "../values.js";
import { inputs, inserters } from "./inputs.js";
import { labelled, list } from "./lists.js";
import { picture } from "./picture.js";

/** @import { Bench } from "../bench.js" */
/** @import { Offer } from "../form/offers.js" */
/** @import { OpenDraft } from "../form/open-draft.js" */
/** @import { Fault } from "../form/verdict.js" */
/** @import { Part } from "../kinds.js" */
/** @import { Where } from "../values.js" */

/** @typedef {{part: Part, label: string, where: Where, value: any}} Field */

/** @type {(text: string) => (string | HTMLElement)[]} The compiler quotes between backticks. */
const withCode = (text) => text.split("`").map((it, at) => (at % 2 ? el("code", {}, it) : it));

/** @type {(faults: Fault[], start?: string) => HTMLElement[]} */
export const faultLines = (faults, start = "") =>
  faults.map(({ message, severity, hints = [] }) =>
    el(
      "p",
      { class: `qmr-fault${severity === "error" ? "" : " qmr-fault--mild"}` },
      start,
      withCode(message),
      hints.map((it) => el("small", {}, withCode(it))),
    ),
  );

/** @type {(fault: Fault, where: Where) => boolean} */
const isWithin = (fault, where) => where.every((step, at) => fault.where[at] === step);

export class Controls {
  /** @type {Map<string, number | undefined>} Which row of each list is open, by the list's place. */
  openRows = new Map();
  /** @type {Set<string>} What has been unfolded or switched on during this visit. */
  asked = new Set();
  /** @type {Fault[]} Those that no control has taken yet, while the form is being drawn. */
  #faults = [];
  /** @type {Map<string, string>} */
  #addresses = new Map();
  #draw;

  /**
   * @param {Bench} bench
   * @param {OpenDraft} draft
   * @param {() => void} draw
   */
  constructor(bench, draft, draw) {
    this.draft = draft;
    this.offers = new Offers(bench, draft.kind, draw);
    this.#draw = draw;
  }

  /**
   * Makes every control. The faults that belong to none of them are `unplaced`.
   * @param {Fault[]} faults
   */
  all(faults) {
    const { schema, now } = this.draft;
    this.#faults = faults;
    // What is secret already is made public by Reveal.
    const settled = now.isSecret ? ["kind", "secret"] : ["kind"];
    const shown = this.group({ part: schema, label: "", where: [], value: now.fields }, settled);
    return { shown, unplaced: this.#faults };
  }

  /**
   * Makes the controls for a group's usual fields and those that have something. The rest are folded.
   * @param {Field} field
   * @param {string[]} elsewhere fields that are not to be shown here
   */
  group({ part, label, where, value }, elsewhere = []) {
    const given = expanded(part, value);
    const order = fieldsInOrder(part);
    const usual = [
      ...headOf(part),
      ...(part["x-usual"] ??
        (part["x-shorthand"] || typeof where.at(-1) === "number" ? [] : order)),
    ];
    const names = order.filter((it) => !elsewhere.includes(it));
    /** A field that has been shown stays, so that it does not vanish as it is emptied. */
    const isShown = (/** @type {string} */ name) => {
      const [inner, key] = [part.properties[name], `shown ${[...where, name]}`];
      if (this.hasFault([...where, name]) || !isBlank(inner, given[name])) this.asked.add(key);
      const isWanted = usual.includes(name) && (!inner["x-needs"] || given[inner["x-needs"]]);
      return isWanted || this.asked.has(key);
    };
    const more = `more ${where}`;
    const shown = this.asked.has(more) ? names : names.filter(isShown);
    const unfold = where.length
      ? button("More…", () => this.toggle(more), {
          look: "qmr-more",
          name: `More fields for ${label}`,
        })
      : el(
          "div",
          { class: "qmr-field" },
          button("More fields", () => this.toggle(more)),
        );
    return [
      ...shown.map((name) => {
        const inner = part.properties[name];
        const own = name === part["x-shorthand"] ? label : labelOf(inner, name);
        return this.#field({
          part: inner,
          label: own,
          where: [...where, name],
          value: given[name],
        });
      }),
      shown.length < names.length && unfold,
    ];
  }

  /** @type {(field: Field) => HTMLElement} */
  #field(field) {
    const { part, label, where, value } = field;
    const look = { class: "qmr-field", "data-id": where.at(-1), "data-where": String(where) };
    const help = part.help && el("small", {}, part.help);
    if (String(where) === "gm_notes" && value === undefined && this.draft.isPublic)
      return el(
        "div",
        look,
        el("span", { class: "qmr-field__label" }, label),
        el(
          "small",
          {},
          "These, and any secret rows, are kept apart from what the players see. They are in ",
          el("a", { href: url(this.draft.pathTo("secret")) }, "Secrets about it"),
          ".",
        ),
      );
    if (part["x-control"] === "picture")
      return el("div", look, picture(this, field), this.faultsAt(where));
    if (part.items || part.type === "object") {
      const short = part["x-shorthand"];
      // A picture's other fields say nothing without it.
      const lacksPicture =
        part.properties?.[short]?.["x-control"] === "picture" && !expanded(part, value)[short];
      const others = lacksPicture ? Object.keys(part.properties).filter((it) => it !== short) : [];
      const inner = part.items
        ? list(this, field)
        : part.properties
          ? this.group(field, others)
          : labelled(this, field);
      const isNamed = short && part.properties[short]["x-control"] !== "picture";
      if (isNamed) return el("div", look, ...inner, this.faultsAt(where));
      const isWorthHelp = !short && (part["x-control"] || isBlank(part, value));
      return el(
        "fieldset",
        look,
        el("legend", {}, label),
        isWorthHelp && help,
        ...inner,
        this.faultsAt(where),
      );
    }
    const isTick = part.type === "boolean" && !part["x-control"];
    const isNumber = ["integer", "number"].includes(part.type);
    return el(
      "div",
      { ...look, class: `qmr-field${isNumber && !help ? " qmr-field--short" : ""}` },
      !isTick && el("span", { class: "qmr-field__label" }, label),
      el("div", { class: "qmr-field__row" }, inputs(this, field)),
      where.at(-1) !== this.draft.kind.nameField && help,
      part["x-control"] === "long" && inserters(this, field),
      this.faultsAt(where),
    );
  }

  /** @param {Where} where */
  hasFault(where) {
    return this.#faults.some((it) => isWithin(it, where));
  }

  /**
   * Ticks a row of a public entry as secret, if what was chosen for a place in it is secret.
   * @type {(where: Where, offer: Offer) => void}
   */
  keepSecret(where, { name, isSecret }) {
    const { schema, now } = this.draft;
    const tick = isSecret && !now.isSecret && secretTickFor(schema, now.fields, where);
    if (!tick) return;
    this.draft.set(tick, true);
    toast(`${name} is secret, so this row is now secret too.`);
  }

  /**
   * Takes the faults at a place and within it. So inner controls must be made first.
   * @type {(where: Where, start?: string) => HTMLElement[]}
   */
  faultsAt(where, start) {
    const own = this.#faults.filter((it) => isWithin(it, where));
    this.#faults = this.#faults.filter((it) => !own.includes(it));
    return faultLines(own, start);
  }

  /** @param {Where} where */
  valueAt(where) {
    return valueAt(this.draft.schema, this.draft.now.fields, where);
  }

  /** @param {Where} where */
  elementAt(where) {
    return document.querySelector(`[data-where="${CSS.escape(String(where))}"]`);
  }

  /** @param {Pick<Field, "part" | "where">} field */
  offersFor({ part, where }) {
    const { fields, isAnnotation, address } = this.draft.now;
    // An annotation's moves may use all that its subject has.
    return this.offers.of(part, isAnnotation ? { ...fields, extends: address } : fields, where);
  }

  /** @param {string} what */
  toggle(what) {
    if (!this.asked.delete(what)) this.asked.add(what);
    this.#draw();
  }

  /** @type {(where: Where, at: number | undefined) => void} Opens one row of a list, or none. */
  open(where, at) {
    this.openRows.set(String(where), at);
    this.#draw();
  }

  /** @type {(where: Where, label: string) => void} Takes out a row or a field, and offers Undo. */
  remove(where, label) {
    const [outer, at] = [where.slice(0, -1), where.at(-1)];
    const isRow = typeof at === "number";
    const place = isRow ? outer : where;
    const was = this.valueAt(place);
    this.openRows.delete(String(outer));
    this.draft.set(place, isRow ? itemsOf(was).toSpliced(at, 1) : undefined);
    toast(`${label} is removed.`, { label: "Undo", act: () => this.draft.set(place, was) });
  }

  /** @type {(key: string, find: () => Promise<string>) => string} Gives "" until it has been found. */
  #address(key, find) {
    if (!this.#addresses.has(key)) {
      this.#addresses.set(key, "");
      find().then(
        (it) => this.#addresses.set(key, it) && this.#draw(),
        () => {},
      );
    }
    return this.#addresses.get(key) ?? "";
  }

  /** @param {string} name */
  pictureAddress(name) {
    return this.#address(name, () => pictureAddress(name, this.draft.now.pictures));
  }

  /** Gives the address of the picture that pins go on. An annotation's are on its subject's. */
  mapPicture() {
    const { isAnnotation, address } = this.draft.now;
    const own = this.valueAt(["picture", "file"]);
    if (!isAnnotation) return own ? this.pictureAddress(String(own)) : "";
    return this.#address(address, async () => {
      const href = (await pageAt(`${address}/`)).querySelector("svg image")?.getAttribute("href");
      return href ? new URL(href, url(`${address}/`)).href : "";
    });
  }
}
