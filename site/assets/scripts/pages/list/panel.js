/** The panel in which one facet's values are chosen, or the figures are bounded. */

import { fold } from "../../platform/search/spelling.js";
import { el } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { asTyped, groupFor, isSame, replacing, withBound, withTerm } from "./filter.js";

/** @import { Filter, Term } from "./filter.js" */
/** @import { Facet, Listing, Value } from "./listing.js" */

/** A facet with more values than this gets a field, and shows only the commonest until asked. */
const FEW = 12;
/** More than this are found by typing. */
const MOST = 300;

export class Panel {
  /** @type {string | undefined} The id of the facet that is open, which is empty for the figures. */
  open;
  #text = "";
  #showsAll = false;
  /** @type {Term | undefined} What is being typed. It is in the filter already. */
  #draft;

  /**
   * @param {HTMLElement} element
   * @param {Listing} listing
   * @param {(filter: Filter) => void} change
   */
  constructor(element, listing, change) {
    this.element = element;
    this.listing = listing;
    this.change = change;
  }

  /** @param {string | undefined} id */
  show(id) {
    this.open = id;
    this.#showsAll = false;
    this.#endTyping();
  }

  #endTyping() {
    this.#text = "";
    this.#draft = undefined;
  }

  /** @param {Filter} filter */
  draw(filter) {
    // Its chip may have been removed.
    if (this.#draft && !filter.groups.flat().includes(this.#draft)) this.#endTyping();
    this.element.hidden = this.open === undefined;
    if (this.open === undefined) return;
    const parts = this.open
      ? this.#values(this.listing.facet(this.open), filter)
      : [this.#figures(filter)];
    redraw(this.element, parts);
  }

  /** @param {Filter} filter */
  #figures(filter) {
    /** @type {(name: string, words: string) => HTMLElement} */
    const field = (name, words) => {
      const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
        this.change(withBound(filter, name, currentTarget.valueAsNumber));
      const value = filter.bounds[name] ?? "";
      const input = el("input", { type: "number", name, value, "data-value": value, oninput });
      return el("label", { "data-id": name }, words, input);
    };
    const fields = this.listing.outline.measures.flatMap(({ id, name }) => [
      field(`min-${id}`, `${name} from`),
      field(`max-${id}`, `${name} up to`),
    ]);
    return el("div", { class: "qmr-fields" }, fields);
  }

  /**
   * @param {Facet} facet
   * @param {Filter} filter
   */
  #values(facet, filter) {
    const { listing } = this;
    const settled = this.#draft ? replacing(filter, this.#draft) : filter;
    // A value's count is of the rows that it would let through, beside any that it would be an "or" to.
    const joined = groupFor(settled, facet);
    const groups = settled.groups.filter((_, at) => at !== joined);
    const passes = listing.passing({ ...settled, groups });
    const count = (/** @type {Map<number, unknown>} */ rows) => {
      let sum = 0;
      for (const row of rows.keys()) sum += passes[row];
      return sum;
    };

    const isMany = facet.values.length > FEW;
    const found = this.#found(facet);
    let offered = found.slice(0, MOST);
    if (isMany && !this.#showsAll) {
      const own = new Map(found.map((it) => [it, count(listing.holders(facet.id, it))]));
      const commonest = found.toSorted((a, b) => (own.get(b) ?? 0) - (own.get(a) ?? 0));
      offered = (this.#text ? found : commonest).slice(0, FEW);
    }

    /** @param {Value} it */
    const termOf = ({ id, label }) => ({
      facet: facet.id,
      value: facet.isTyped ? asTyped(label) || asTyped(id) : id,
    });
    /** @param {Value} value */
    const choice = (value) => {
      const term = termOf(value);
      const chosen = settled.groups.flat().find((it) => isSame(it, term));
      const onclick = () => {
        this.#endTyping();
        this.change(chosen ? replacing(settled, chosen) : withTerm(settled, term, joined));
      };
      const look = { type: "button", class: "qmr-button", "data-id": value.id };
      const attributes = { ...look, "aria-pressed": String(Boolean(chosen)), onclick };
      return el("button", attributes, value.label, " ", el("i", {}, count(listing.matches(term))));
    };
    const showAll = () => {
      this.#showsAll = true;
      this.draw(filter);
    };
    const more = { type: "button", class: "qmr-button qmr-chosen__clear", onclick: showAll };
    const rest = found.length - offered.length;
    return [
      (isMany || facet.isTyped) &&
        this.#field(facet, filter, settled, found[0] && termOf(found[0])),
      el(
        "div",
        { class: "qmr-actions", role: "group", "aria-label": facet.name },
        offered.map(choice),
        rest > 0 && !this.#showsAll && el("button", more, `${rest} more`),
        rest > 0 && this.#showsAll && el("small", {}, `Type to find the other ${rest}.`),
        !found.length && el("small", {}, "None here is called that."),
      ),
    ];
  }

  /**
   * Gives the values that what is in the field suggests.
   * @param {Facet} facet
   */
  #found({ id, isTyped, values }) {
    const value = asTyped(this.#text);
    if (!value) return values;
    const having = values.filter((it) => fold(it.label).includes(fold(this.#text.trim())));
    const meant = isTyped ? this.listing.meaning({ facet: id, value }).values : [];
    return [...new Set([...meant, ...having])];
  }

  /**
   * Draws the field. Words for a typed facet filter the list as they are typed, and Enter keeps
   * them. For any other facet, Enter chooses the first value that is offered.
   * @param {Facet} facet
   * @param {Filter} filter
   * @param {Filter} settled the same, without what is being typed
   * @param {Term | undefined} first
   */
  #field(facet, filter, settled, first) {
    const joined = groupFor(settled, facet);
    const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
      this.#text = currentTarget.value;
      const term = { facet: facet.id, value: asTyped(this.#text) };
      const next = facet.isTyped && term.value ? withTerm(settled, term, joined) : settled;
      this.#draft = next === settled ? undefined : term;
      this.change(next);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing || !this.#text) return;
      this.#endTyping();
      this.change(facet.isTyped || !first ? filter : withTerm(filter, first, joined));
    };
    return el("input", {
      type: "text",
      name: facet.id,
      "aria-label": facet.name,
      placeholder: "Type one, or choose below",
      autocorrect: "off",
      autocapitalize: "none",
      enterkeyhint: "done",
      "data-id": facet.id,
      "data-value": this.#text,
      oninput,
      onkeydown,
    });
  }
}
