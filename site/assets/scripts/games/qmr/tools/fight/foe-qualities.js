/** The controls with which an improvised foe gains, loses and re-ranks Qualities. */

import { keyOf } from "../../../../platform/naming.js";
import { actions, button, fields, stepper, text } from "../../../../ui/controls.js";
import { el } from "../../../../ui/dom.js";
import { BOUGHT } from "../../rules/entries/catalogue.js";
import { asName, split } from "../../rules/notation.js";
import { AVERAGE, GOOD, MASTER } from "../../rules/ranks.js";

/** @import { Foe, Worked } from "../../rules/entries/improvised.js" */
/** @import { Figures } from "../../rules/ranks.js" */

/** These are offered until something is typed. */
const USUAL = ["Fighting", "Archery", "Armour", "Strong", "Fast", "Observation", "Persuasion"];
const MOST_OFFERED = 5;

/**
 * @param {Figures} figures
 * @param {Worked} worked
 * @param {Foe} foe
 * @param {(parts: Partial<Foe>) => void} change
 * @param {{typed: string, type: (text: string) => void}} field the one in which a Quality is looked for
 */
export function qualityControls(
  figures,
  { inherits, scope },
  { ranks, lacks },
  change,
  { typed, type },
) {
  /** @type {(list: string, name: string) => Foe["lacks"]} */
  const lacksBut = (list, name) => lacks.filter((it) => it.list !== list || it.name !== name);
  /** @type {(list: string, name: string) => boolean} */
  const isLacking = (list, name) => lacksBut(list, name).length < lacks.length;
  /** @type {(list: "strengths" | "weaknesses", name: string) => void} */
  const toggle = (list, name) =>
    change({ lacks: isLacking(list, name) ? lacksBut(list, name) : [...lacks, { list, name }] });
  /** @type {(name: string, step: number) => void} */
  function rank(name, step) {
    const at = ranks.findIndex((it) => it.name === name);
    const all = at < 0 ? [...ranks, { name, step }] : ranks.with(at, { name, step });
    change({ ranks: all, lacks: lacksBut("strengths", name) });
  }

  const own = inherits.filter((it) => it.list === "strengths");
  const steps = new Map([
    ...own.map((it) => /** @type {const} */ ([it.label, it.step])),
    ...ranks.map((it) => /** @type {const} */ ([it.name, it.step])),
  ]);
  const rows = [...steps].map(([name, step]) => {
    const isGone = isLacking("strengths", name);
    const remove = () =>
      own.some((it) => it.label === name)
        ? toggle("strengths", name)
        : change({ ranks: ranks.filter((it) => it.name !== name) });
    const limits = { least: AVERAGE, most: MASTER, shown: step ? figures.ranks[step] : "?" };
    return el(
      "div",
      { class: "qmr-row", "data-id": name },
      el("span", {}, isGone ? el("s", {}, name) : name),
      !isGone && stepper(name, step, (it) => rank(name, it), limits),
      button(isGone ? "Restore" : "×", remove, {
        name: `${isGone ? "Restore" : "Remove"} ${name}`,
      }),
    );
  });
  const weaknesses = inherits
    .filter((it) => it.list === "weaknesses")
    .map(({ label }) =>
      button(`${figures.ranks[0]} ${label}`, () => toggle("weaknesses", label), {
        pressed: !isLacking("weaknesses", label),
      }),
    );

  // A rank that is typed before the name is taken as its rank.
  const { step, name: words } = split(figures, typed);
  const wanted = asName(words);
  const key = (/** @type {string} */ name) => keyOf(scope.lookUp(name)?.name ?? name);
  const known = scope
    .all(BOUGHT)
    .filter((it) => wanted && !it.secret && `-${keyOf(it.name)}`.includes(`-${keyOf(wanted)}`))
    .map((it) => it.name)
    .sort((a, b) => a.length - b.length);
  const found = [...known.slice(0, MOST_OFFERED), scope.lookUp(wanted)?.name ?? wanted];
  const had = [...steps.keys()].map(key);
  const offers = [...new Set(wanted ? found : USUAL)]
    .filter((name) => !had.includes(key(name)))
    .map((name) =>
      button(`+ ${name}`, () => {
        rank(name, step || GOOD);
        type("");
      }),
    );
  return [
    el("div", { class: "qmr-foe-lines" }, rows, actions(weaknesses)),
    fields(text("Also good at", typed, type, { wide: true, most: 60, hint: "Anything" })),
    actions(offers),
  ];
}
