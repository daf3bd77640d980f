/** A level-up that the site does not have yet, as it changes a stat block. */

import { readFields } from "../entries/fields.js";
import { holdingsOf } from "../entries/qualities.js";
import { statBlockOf } from "../entries/stat-block-of.js";
import { changed } from "../holdings/changes.js";
import { propsAt, withPropsChanged } from "../holdings/props.js";
import { propOf } from "../notation.js";
import { levelled, textOf } from "./level-up.js";
import { PRIESTS_FAVOUR } from "./offers.js";

/** @import { Entry, Scope } from "../entries/catalogue.js" */
/** @import { Figures } from "../ranks.js" */
/** @import { Favour, StatBlock } from "../stat-block.js" */

/**
 * Lists the Favour that a sheet's Ordinations gave when they were first taken (page 32).
 * @type {(figures: Figures, scope: Scope, sheet: Entry) => Favour[]}
 */
export function priestsFavour(figures, scope, sheet) {
  const { fields } = readFields(figures, scope.catalogue.schemas.character, sheet);
  return holdingsOf(figures, scope, fields)
    .strengths.filter((it) => it.detailKind === "god")
    .map(({ line, detailEntry: god }) => ({
      god: god?.name ?? line.detail,
      path: god && !god.unpublished ? scope.pathOf(god) : "",
      points: PRIESTS_FAVOUR,
    }));
}

/**
 * Any but the next level does nothing, since the sheet may have been raised by hand.
 * @param {Figures} figures
 * @param {Scope} scope
 * @param {StatBlock} block
 * @param {{levelUp?: import("./level-up.js").LevelUp, loses?: string[]}} held `loses` has the handles of the Props that it buys in
 * @returns {StatBlock}
 */
export function afterLevelUp(figures, scope, block, { levelUp, loses = [] }) {
  if (!block.sheet || levelUp?.level !== (block.sheet.level ?? 1) + 1 || !levelUp) return block;
  const sheet = levelled(figures, scope, block.sheet, levelUp);
  const written = (sheet.props ?? []).map((/** @type {string} */ it) =>
    propOf(figures, textOf(it)),
  );
  const lost = propsAt(written, loses);
  sheet.props &&= sheet.props.filter(
    (/** @type {unknown} */ _, /** @type {number} */ at) => !lost.includes(written[at]),
  );
  const { props } = withPropsChanged(block, { loses });
  const { strengths, moves, companions } = statBlockOf(figures, scope, {
    ...sheet,
    kind: "character",
  });
  const [had, has] = [block.sheet, sheet].map((it) => priestsFavour(figures, scope, it));
  const favour = has.filter(({ god }) => had.every((it) => it.god !== god));
  return changed(figures, { ...block, sheet, strengths, moves, companions, props }, { favour });
}
