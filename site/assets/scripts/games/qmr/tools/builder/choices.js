/** The builder's dialogs for choosing a Quality, and the place, organisation or god that it names. */

import { keyOf } from "../../../../platform/naming.js";
import { byName, detailsOnOffer } from "../../rules/careers/offers.js";
import { BOUGHT } from "../../rules/entries/catalogue.js";
import { DETAIL_KINDS } from "../../rules/entries/qualities.js";
import { notationFault, split } from "../../rules/notation.js";
import { choose } from "../controls/chooser.js";

/** @import { Verdict } from "../../rules/checks/judge.js" */

/** @typedef {(text: string, detail?: string, kind?: string) => void} Chosen With the kind of entry that its detail may invent. */

/** @type {Record<string, string>} By the kind of entry that a detail names. */
export const ABOUT = {
  place: "Where you are from. It helps with knowing the people, places and wildlife there.",
  organisation:
    "Who trained you. It helps with contacts and standing, and is where you go to gain levels. Only a temple or an order of magic teaches spells freely.",
  god: "The god whose priest you are. You start with some Favour, and may call for miracles.",
};

/**
 * @param {Verdict} verdict
 * @param {string} name of a Quality that needs a detail, such as Homeland or Craft
 * @param {Chosen} chosen
 */
export function chooseDetail({ figures, scope }, name, chosen) {
  const known = scope.lookUp(split(figures, name).name);
  const kind = DETAIL_KINDS.get(keyOf(known?.name ?? ""));
  const offer = {
    help: kind ? `${ABOUT[kind]} Pick one, or make one up.` : (known?.summary ?? ""),
    groups: kind ? detailsOnOffer(scope, kind) : [],
    faultIn: (/** @type {string} */ typed) =>
      /[\p{L}\p{N}]/u.test(typed)
        ? notationFault(figures, `${name} (${typed})`, false)
        : "It needs a name.",
  };
  choose(`Which ${known?.name ?? name}?`, offer, (typed) => {
    const text = `${name} (${typed})`;
    chosen(text, split(figures, text).detail, kind);
  });
}

/**
 * What is typed is read as in a file: `Expert Strong`, `Fireball*`, `Craft (brewing)`.
 * @param {Verdict} verdict
 * @param {string} title
 * @param {Pick<import("../controls/chooser.js").Offer, "help" | "groups">} offer
 * @param {Chosen} chosen
 */
export function chooseQuality(verdict, title, offer, chosen) {
  const { figures, scope } = verdict;
  const reading = {
    hidden: byName(scope, BOUGHT).filter((it) => !it.creaturesOnly),
    nameIn: (/** @type {string} */ typed) => split(figures, typed).name,
    faultIn: (/** @type {string} */ typed) => notationFault(figures, typed, false),
  };
  choose(title, { ...offer, ...reading }, (typed) => {
    const { name, detail, starred } = split(figures, typed);
    const known = scope.lookUp(name);
    const text = known?.arcane && !starred ? typed.replace(name, () => `${name}*`) : typed;
    const kind = DETAIL_KINDS.get(keyOf(known?.name ?? ""));
    if (known?.specify && !detail) chooseDetail(verdict, text, chosen);
    // A detail that looks like a slip is not taken for an invention until the player says so.
    else chosen(text, detail, kind && !scope.nearMiss(detail, [kind]) ? kind : undefined);
  });
}
