/** Inventing a god at the table, and changing one that is not yet published. */

import { hidingMarkIn } from "../../../../platform/hiding-marks.js";
import { keyOf, knownAs } from "../../../../platform/naming.js";
import { actions, fields, note, select, text } from "../../../../ui/controls.js";
import { dialog } from "../../../../ui/dialog.js";
import { amendGod, followers, invented, inventGod } from "../../state/gods/god-actions.js";
import { announce } from "../controls/announce.js";

/** @type {[number, string][]} */
const FIRST_FAVOUR = [
  [0, "0"],
  [1, "+1"],
  [-1, "-1"],
];
const EVERYONE = "everyone";

/**
 * @param {import("../../state/game.js").Game} game
 * @param {{estates: string[], published: {name: string, aliases?: string[]}[]}} heavens
 * @param {import("../../state/shapes.js").God} [old] the one to change
 */
export function godDialog(game, { estates, published }, old) {
  const party = followers(game.play).filter((it) => it.side === "party");
  const blank = { name: "", estate: estates[0], domains: "", summary: "", favour: 0, inventor: "" };
  /** @type {[string, string][]} */
  const inventors = party.map((it) => [it.id, it.name]);
  dialog(old?.name ?? "Invent a god", { ...blank, ...old }, ({ values, set, closeWith }) => {
    const { favour, inventor, ...typed } = values;
    const god = {
      ...typed,
      name: typed.name
        .replace(/[[\]|/\\]/g, " ")
        .replace(/\s+/g, " ")
        .trim(),
    };
    const isRenamed = keyOf(god.name) !== keyOf(old?.name ?? "");
    const taken = isRenamed && (knownAs(published, god.name) ?? invented(game.play, god.name));
    const mark = [god.name, ...god.domains.split(","), god.summary].map(hidingMarkIn).find(Boolean);
    const disabled = Boolean(taken || mark) || !/[\p{L}\p{N}]/u.test(god.name);
    const earners = party.map((it) => it.id).filter((id) => [id, EVERYONE].includes(inventor));
    return [
      fields(
        text("Name", typed.name, set("name"), { most: 60 }),
        text("God of", god.domains, set("domains")),
        select("Estate", estates, god.estate, set("estate")),
        !old && select("The party's Favour", FIRST_FAVOUR, favour, set("favour")),
        text("What they are like", god.summary, set("summary"), { wide: true, most: 200 }),
        !old &&
          select(
            "A Fortune Point for",
            [["", "Nobody"], ...inventors, [EVERYONE, "Everyone (GM's god)"]],
            inventor,
            set("inventor"),
          ),
      ),
      taken &&
        note(
          keyOf(taken.name) === keyOf(god.name)
            ? `There is already a ${taken.name}.`
            : `That is another name for ${taken.name}.`,
        ),
      mark && note(`“${mark}” marks text as hidden, so it cannot go in a session's file.`),
      old
        ? actions(
            closeWith("Save", () => announce(game, amendGod, { name: old.name, god }), {
              main: true,
              disabled,
            }),
            closeWith("Take off the Roll", () => announce(game, amendGod, { name: old.name })),
          )
        : actions(
            closeWith(
              "Add to the Roll",
              () => announce(game, inventGod, { god, favour, earners }),
              { main: true, disabled },
            ),
          ),
    ];
  });
}
