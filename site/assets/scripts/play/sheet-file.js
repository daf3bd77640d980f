/** A character's sheet, with the Fortune, Favour, Marks and Props that play has left it. */

import { dialog, note } from "../controls.js";
import { delivery } from "../deliver.js";
import { asName, idOf, keyOf } from "../make/text.js";
import { loadFinder } from "../search/finder.js";
import { toYaml } from "../yaml.js";
import { printed } from "./figures.js";
import { usesLeft } from "./member.js";

const RANK = /^\s*[a-z]+\s*([[(][^\])]{1,6}[\])]|[+−–-]\d+)?\s*/i;

/**
 * @param {import("./member.js").Member} member
 * @param {(path: string) => string | undefined} nameAt what a god is called today
 */
export function updatedSheet(member, nameAt) {
  const sheet = structuredClone(member.sheet ?? {});
  const isGone = (/** @type {(typeof member.props)[number]} */ prop) =>
    prop.lost || (prop.type !== "plot point" && !usesLeft(prop));
  sheet.fortune = member.fortune;
  sheet.favour = Object.fromEntries(
    member.favour.filter((it) => it.points).map((it) => [nameAt(it.path) ?? it.god, it.points]),
  );
  sheet.props = member.props.map((prop, at) => {
    const line =
      member.sheet?.props?.[at] ?? `${printed(prop.step)} ${asName(prop.name)} (${prop.type})`;
    if (isGone(prop)) return null;
    if (prop.type !== "slow burn" || !prop.used) return line;
    const lower = (line.quality ?? line).replace(RANK, `${printed(prop.step - prop.used)} `);
    return line.quality ? { ...line, quality: lower } : lower;
  });
  // A move that stacked a Prop which is gone would no longer pass the check.
  member.moves.forEach(({ parts }, at) => {
    const move = sheet.moves?.[at];
    const keeps = (/** @type {unknown} */ _, /** @type {number} */ place) =>
      parts[place]?.list !== "props" || !isGone(member.props[parts[place].index]);
    if (move?.qualities) move.qualities = move.qualities.filter(keeps);
  });
  for (const { god, name } of member.marks) {
    const path = member.favour.find((it) => keyOf(it.god) === keyOf(god))?.path ?? "";
    const mark = nameAt(path) ?? god;
    sheet.strengths = [...(sheet.strengths ?? []), { quality: `Good ${asName(name)}`, mark }];
    sheet.weaknesses = [...(sheet.weaknesses ?? []), { quality: `Poor ${asName(name)}`, mark }];
  }
  return sheet;
}

/** @param {import("./member.js").Member} member */
export async function sheetDialog(member) {
  const finder = await loadFinder().catch(() => null);
  const sheet = updatedSheet(member, (path) => finder?.at(path)?.name);
  const file = `${member.path.split("/")[2] ?? idOf(sheet.name)}.yml`;
  dialog(`${member.name}'s sheet`, () => [
    member.path &&
      note(
        "A public site has no comments or gm_notes to put in this. If the old file has any, copy just the changed lines into it.",
      ),
    delivery(file, toYaml(sheet)),
  ]);
}
