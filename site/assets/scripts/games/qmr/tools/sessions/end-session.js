/** End session: the evening's name and notes, and then its one file. */

import { hidingMarkIn } from "../../../../platform/hiding-marks.js";
import { keyOf, knownAs, secretIn } from "../../../../platform/naming.js";
import { loadFinder } from "../../../../platform/search/finder.js";
import {
  actions,
  button,
  fields,
  linkButton,
  listOf,
  note,
  text,
} from "../../../../ui/controls.js";
import { delivery } from "../../../../ui/deliver.js";
import { dialog } from "../../../../ui/dialog.js";
import { el } from "../../../../ui/dom.js";
import { toast } from "../../../../ui/toast.js";
import { linksIn } from "../../rules/entries/fields.js";
import { packOf } from "../../rules/stat-block.js";
import { namesToHide } from "../../state/catalogue.js";
import { changeInWords } from "../../state/characters/character-actions.js";
import { foeEntries, publishableFoes } from "../../state/foes/foe-entries.js";
import { entriesMade, inventionsOf, reference } from "../../state/sessions/inventions.js";
import { tickInWords } from "../../state/sessions/plot-actions.js";
import { openQuestions } from "../../state/sessions/questions.js";
import {
  describeTonight,
  endSession,
  settleUp,
  splitPublishable,
} from "../../state/sessions/session-actions.js";
import { sessionFile } from "../../state/sessions/session-file.js";
import { endingFor, filesOf, takeFile } from "../../state/sessions/taken-files.js";
import { jottingOffers } from "./jotting-offers.js";
import { questionCards, reopenedNote } from "./questions.js";

/** @import { Scope } from "../../rules/entries/catalogue.js" */
/** @import { Game } from "../../state/game.js" */
/** @import { Evening } from "../../state/shapes.js" */

const TYPING_A_LINK = /\[\[([^[\]|\n]*)$/;

/** @type {(game: Game, party?: string) => Promise<void>} */
export async function endSessionDialog(game, shown) {
  const { parties, sessions } = game.campaign;
  const party = parties.find((it) => it === shown) ?? game.campaign.party;
  const loading = game.site.scope(packOf(party), { creatures: true });
  const loaded = await Promise.all([loading, loadFinder(), loading.then(namesToHide)]).catch(
    () => null,
  );
  if (!loaded) return toast("The catalogue cannot be fetched just now. Nothing is lost.");
  if (document.querySelector("dialog[open]")) return;
  const [published, finder, secrets] = loaded;
  game.act(settleUp, undefined);
  const gods = published
    .all(["god"])
    .filter((it) => !it.secret)
    .map((it) => it.name);
  const foes = publishableFoes(game.play, published, secrets);
  const publicity = {
    pack: published.pack.id,
    sees: published.pack.scope.flat(),
    gods,
    secrets,
    foes,
  };
  const waiting = game.play.state.evenings.slice(0, -1);
  const going = [...waiting, splitPublishable(game.play, publicity).sent];
  const scope = published.including([
    ...entriesMade(game.play, published, going).flat(),
    ...going.flatMap((it) => foeEntries(game.play.figures, published, it.foes ?? [])),
  ]);
  const taken = [...scope.all(["session"]), ...waiting].map((it) => keyOf(it.name));
  const now = new Date();
  const day = now.toLocaleDateString("en-GB", { dateStyle: "long" });
  let usual = `Session of ${day}`;
  for (let nth = 2; taken.includes(keyOf(usual)); nth++) usual = `Session ${nth} of ${day}`;
  const [date, clock] = now.toLocaleString("sv").split(" ");
  const rivals = sessions.filter((it) => it === date).length;
  const ending = endingFor(game.play, {
    token: game.context.newId(),
    date,
    time: clock.replaceAll(":", ""),
    rivals,
    pack: scope.pack.id,
    party,
  });

  dialog("End the session", { caret: 0 }, ({ values, draw, closing }) => {
    const { name: typed, notes } = game.play.tonight;
    const { sent, kept } = splitPublishable(game.play, publicity);
    const name = typed.trim() || usual;
    /** @param {{name?: string, notes?: string}} words */
    const write = (words) => {
      game.act(describeTonight, words, { undoable: false });
      values.caret = notesField()?.selectionStart ?? 0;
      draw();
    };
    const secret = secretIn(publicity.secrets, `${name} x ${notes}`);
    const mark = hidingMarkIn(name) ?? hidingMarkIn(notes);
    const faults = [
      ...(mark ? [`“${mark}” marks text as hidden, and this file is public. Take it out.`] : []),
      ...(secret ? [`${secret} is a secret, and this file is public. Take the name out.`] : []),
      ...(taken.includes(keyOf(name)) ? ["Another session has that name."] : []),
      ...(/[\p{L}\p{N}]/u.test(name) ? [] : ["A name needs a letter or a digit."]),
      ...linkFaults(scope, notes),
      ...(openQuestions(game.play).some((it) => it.change)
        ? ["Answer the question above first."]
        : []),
    ];
    const end = closing(() => {
      game.act(endSession, { ending, name, publicity });
      fileDialog(game, ending.token);
    });
    return [
      questionCards(game, draw),
      reopenedNote(game),
      fields(
        text("What to call it", typed, (it) => write({ name: it }), {
          wide: true,
          hint: usual,
          most: 200,
        }),
        text("What happened", notes, (it) => write({ notes: it }), {
          lines: 4,
          most: 50_000,
          hint: "Type [[ to link a name.",
        }),
      ),
      linkOffers(scope, notes, values.caret, (it) => write({ notes: it })),
      el(
        "div",
        { role: "alert" },
        faults.map((it) => note(el("b", {}, it))),
        linksToNothing(scope, finder.entries, notes).map((it) =>
          note(`Nothing is called ${it}, so that will be plain text until something is.`),
        ),
      ),
      actions(button("Make the file", end, { main: true, disabled: faults.length > 0 })),
      waiting.length > 0 &&
        note(
          `${waiting.map((it) => it.name).join(" and ")}: not on the site yet. You can put that in this file too.`,
        ),
      jottingOffers(finder, notes, (it) => write({ notes: it })),
      summary(game, "In the file", sent),
      summary(
        game,
        "Kept on this phone, since it is secret, is marked as hidden, or is not this campaign's",
        kept,
      ),
    ];
  });
}

/** @returns {HTMLTextAreaElement | null} */
const notesField = () => document.querySelector("dialog[open] textarea");

/** @type {(scope: Scope, target: string) => import("../../rules/entries/catalogue.js").Known[]} */
function publicMatches(scope, target) {
  // A # may be part of a name, or may start a heading.
  const readings = [target, target.split("#")[0]].map((it) => scope.matches(it, []));
  return (readings.find((it) => it.length) ?? []).filter((it) => !it.secret);
}

/**
 * Says which links could mean several entries, which the check refuses.
 * @type {(scope: Scope, notes: string) => string[]}
 */
function linkFaults(scope, notes) {
  return linksIn(notes).flatMap((target) => {
    const paths = publicMatches(scope, target).map((it) => `[[${scope.pathOf(it).slice(0, -1)}]]`);
    return paths.length > 1 ? `[[${target}]] could be ${paths.join(" or ")}.` : [];
  });
}

/**
 * Lists the links that name no entry and no note. The catalogue lacks notes, which search has.
 * @type {(scope: Scope, searched: {name: string}[], notes: string) => string[]}
 */
const linksToNothing = (scope, searched, notes) =>
  linksIn(notes).filter((target) => {
    const name = target.split("#")[0].split("/").at(-1) ?? "";
    return name && !publicMatches(scope, target).length && !knownAs(searched, name);
  });

/**
 * The names that could finish the link that is being typed.
 * @type {(scope: Scope, notes: string, caret: number, write: (notes: string) => void) => HTMLElement}
 */
function linkOffers(scope, notes, caret, write) {
  const typing = TYPING_A_LINK.exec(notes.slice(0, caret));
  if (!typing) return actions();
  const key = keyOf(typing[1]);
  const isOwn = (/** @type {{pack: string}} */ it) => Number(it.pack === scope.pack.id);
  const offered = scope
    .all([])
    .filter((it) => !it.secret && `-${keyOf(it.name)}`.includes(`-${key}`))
    .sort((a, b) => isOwn(b) - isOwn(a) || a.name.length - b.name.length);
  return actions(
    offered.slice(0, 6).map((entry) => {
      const link = `[[${reference(scope, entry.name, scope.pathOf(entry), [])}]]`;
      const finish = () => {
        write(notes.slice(0, typing.index) + link + notes.slice(caret).replace(/^\]\]/, ""));
        notesField()?.focus();
        notesField()?.setSelectionRange(typing.index + link.length, typing.index + link.length);
      };
      return button([entry.name, " ", el("small", {}, entry.kind)], finish);
    }),
  );
}

/** @type {(game: Game, heading: string, evening: Evening) => HTMLElement | false} */
function summary({ play }, heading, evening) {
  const { changes, ticks = [], newcomers } = evening;
  const lines = [
    ...newcomers.map((id) => `${play.actor(id)?.name}: a new character`),
    ...inventionsOf(evening).map((it) => `${it.invention.name}: a new ${it.kind}`),
    ...ticks.map(tickInWords),
    ...changes.flatMap((it) => {
      const words = changeInWords(play.figures, it);
      return words.length ? `${play.actor(it.who)?.name}: ${words.join("; ")}` : [];
    }),
  ];
  return (
    lines.length > 0 &&
    el(
      "section",
      { "aria-label": heading },
      el("h3", { class: "qmr-label" }, heading),
      listOf("ul", {}, lines),
    )
  );
}

/**
 * An earlier session that was never sent can go in the same file.
 * @type {(game: Game, token: string) => Promise<void>}
 */
export async function fileDialog(game, token) {
  const { evenings } = game.play.state;
  const at = evenings.findIndex((it) => it.ended?.token === token);
  if (at < 0) return;
  const scope = await game.site.scope(evenings[at].ended?.pack ?? "", { creatures: true });
  const earlier = evenings.slice(0, at).map((it) => it.name);
  dialog(evenings[at].name, { withEarlier: false }, ({ values, set }) => {
    const tokens = evenings.slice(values.withEarlier ? 0 : at, at + 1).map((it) => it.ended?.token);
    // Once it is on the screen it can be copied in ways that the page does not see.
    game.act(takeFile, { tokens }, { undoable: false });
    const { path, text: file } = sessionFile(game.play, scope, tokens);
    return [
      actions(linkButton("Publish", "workshop/publish/")),
      filesOf(game.play.state, evenings[at]).length > 1 &&
        note(
          "You have had another file for this evening. Add only this one or, if that has been added, put this in its place.",
        ),
      earlier.length > 0 && [
        note(
          values.withEarlier
            ? `This file now has ${earlier.join(" and ")} too. Add no other file for that.`
            : `This follows ${earlier.join(" and ")}, which the site does not have yet. Merge that first or, if it was never sent, put it in here.`,
        ),
        actions(
          button(values.withEarlier ? "Take it out again" : "Put it in this file", () =>
            set("withEarlier")(!values.withEarlier),
          ),
        ),
      ],
      el(
        "div",
        { "data-id": String(values.withEarlier) },
        delivery(path, file, game.campaign.newFile),
      ),
    ];
  });
}
