/** A character with all that its checks need: its race, its organisations and its ledger. */

import { keyOf } from "../../../../platform/naming.js";
import { called } from "../entries/qualities.js";
import { POOR } from "../ranks.js";
import { ledgers } from "./ledger.js";

/** @import { Entry, Known } from "../entries/catalogue.js" */
/** @import { Quality } from "../entries/qualities.js" */

export class Sheet {
  /**
   * @param {import("../checks/judge.js").Subject} subject
   * @param {import("../entries/lineage.js").Lineage} race
   */
  constructor(subject, race) {
    const { fields, own } = subject;
    this.subject = subject;
    this.race = race;
    this.level = /** @type {number} */ (fields.level ?? 1);
    this.history = /** @type {Entry[]} */ (fields.history ?? []);
    this.strengths = own.strengths;
    this.memberships = own.strengths.filter((it) => it.key === "organisation");
    this.organisations = [...new Set(this.memberships.flatMap((it) => it.detailEntry ?? []))];
    this.knowsOrganisations =
      this.memberships.length > 0 && this.memberships.every((it) => it.detailEntry);
    this.ledger = this.ledgersOf(own.strengths, [])[0];
    const byLevel = new Map(this.history.map((up) => [up.level, up]));
    const recorded = [...byLevel.values()].filter((up) => up.level <= this.level);
    /** A ledger for each choice of free Qualities that is true to its history, the best first. */
    this.careers = this.ledgersOf(own.strengths, recorded);
  }

  /**
   * @param {Quality[]} strengths
   * @param {Entry[]} history
   */
  ledgersOf(strengths, history) {
    const { figures, scope, rulings, allows } = this.subject;
    const { startingRanks, ranksPerLevel } = scope.catalogue;
    const gains = history.flatMap((up) => this.gainedIn(up));
    const starts = rulings.flatMap(({ starts_at, quality = "" }) =>
      this.called(quality, strengths).map((it) => ({
        it,
        step: figures.ranks.indexOf(starts_at ?? ""),
      })),
    );
    return ledgers(scope, strengths, this.race, {
      ...{ level: this.level, recorded: history.length, ranksPerLevel },
      startingRanks: rulings.reduce(
        (sum, it) => sum + (it.extra_ranks ?? 0),
        scope.pack.houseRules.starting_ranks ?? startingRanks,
      ),
      gained: (quality) => gains.filter((it) => it === quality).length,
      startsAt: (quality) =>
        Math.max(POOR, ...starts.filter(({ it }) => it === quality).map(({ step }) => step)),
      isBorrowed: (quality) => allows("wrong-race", [quality]),
    });
  }

  /** @param {string} text */
  called(text, among = this.strengths) {
    return called(this.subject.figures, this.subject.scope, text, among);
  }

  /** @param {Entry} levelUp */
  gainedIn({ gained = [] }) {
    const found = /** @type {string[]} */ (gained).map((name) => this.called(name));
    return found.filter((it) => it.length === 1).flat();
  }

  /** @param {Quality} quality */
  isTaught({ entry }, organisations = this.organisations) {
    return organisations.some((it) => entry && it.teaches?.includes(entry.name));
  }

  /** The must-haves of its organisations that `strengths` lack. */
  unmet(strengths = this.strengths) {
    return this.organisations.flatMap((/** @type {Known} */ organisation) =>
      (organisation.requires ?? [])
        .filter(({ tag, quality = "" }) =>
          strengths.every((it) =>
            tag ? !it.tags.includes(keyOf(tag)) : it.key !== keyOf(quality),
          ),
        )
        .map((need) => ({ organisation, need })),
    );
  }
}
