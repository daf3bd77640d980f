/** The Roll of the Heavens: each character's Favour with each god. */

import { keyOf, knownAs } from "../../../platform/naming.js";
import { loadFinder } from "../../../platform/search/finder.js";
import { data } from "../../../platform/site.js";
import { actions, button, fields, note, text } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { picker } from "../../../ui/picker.js";
import { redraw } from "../../../ui/redraw.js";
import { toast } from "../../../ui/toast.js";
import { statBlock } from "../rules/stat-block.js";
import { change, follow } from "../state/characters/character-actions.js";
import { followers, invented } from "../state/gods/god-actions.js";
import { openGame } from "../state/open.js";
import { forget } from "../state/sessions/session-actions.js";
import { fortuneStepper } from "./characters/tallies.js";
import { announce, gameUndoButton } from "./controls/announce.js";
import { favourLine } from "./gods/favour.js";
import { godDialog } from "./gods/invent-god.js";
import { ritesButtons } from "./gods/rites.js";
import { Tray } from "./rolling/tray.js";
import { endSessionButton } from "./sessions/waiting-sessions.js";

/** @typedef {{god: string, path: string}} God */

/** @param {HTMLElement} element */
export async function start(element) {
  /** @type {Promise<{estates: string[], gods: God[]}>} */
  const heavens = data("qmr/heavens.json");
  const [{ estates, gods: great }, game, finder] = await Promise.all([
    heavens,
    openGame(),
    loadFinder(),
  ]);
  await game.inviteParty();
  const tray = new Tray(game);
  const roll = el("div", { class: "qmr-tallies" });
  let [chosen, typed] = ["", ""];
  const current = () =>
    followers(game.play).find((it) => it.id === chosen) ?? followers(game.play)[0];
  const ofKind = (/** @type {string} */ kind) =>
    finder.entries.filter((it) => it.run.kind === kind);
  const published = ofKind("god");
  /** @param {import("../state/shapes.js").God} [god] */
  const edit = (god) => () => godDialog(game, { estates, published }, god);

  /** The newest invention first, then whoever someone has Favour with, then the great gods. */
  function gods() {
    const { play } = game;
    const made = play.state.evenings
      .flatMap((it) => it.gods)
      .map((it) => ({ god: it.name, path: "" }));
    /** @type {Map<string, God>} */
    const all = new Map();
    for (const { god, path } of [
      ...made.reverse(),
      ...followers(play).flatMap((it) => it.favour),
      ...great,
    ])
      all.set(keyOf(god), { god, path: all.get(keyOf(god))?.path || path });
    const rank = (/** @type {God} */ { god }) => great.findIndex((it) => it.god === god);
    return [...all.values()].sort((a, b) => rank(a) - rank(b));
  }

  /** @param {string} id */
  function show(id) {
    chosen = id;
    draw();
  }

  /** A newcomer is added at the foot of the page, and shown at its head. @param {string} id */
  function goTo(id) {
    show(id);
    roll
      .querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "center", inline: "center" });
  }

  /** @param {import("../../../platform/search/finder.js").Listing} entry */
  async function add({ run, name, path }) {
    const who = current()?.id;
    if (run.kind === "character") {
      const block = await game.blockAt(path).catch(() => null);
      if (!block) return toast("That page cannot be read just now, so nobody was added.");
      announce(game, follow, { block });
      goTo(game.idAt(path) ?? chosen);
    } else if (who) game.act(change, { who, change: { favour: [{ god: name, path, points: 0 }] } });
    else toast("Add a character first.");
  }

  /** For a player whose sheet is on paper. */
  function addByName() {
    const name = typed.trim();
    typed = "";
    if (!name) return;
    const follower = knownAs(followers(game.play), name);
    if (follower) return goTo(follower.id);
    const entry = knownAs([...ofKind("character"), ...published], name);
    if (entry) return add(entry);
    const block = statBlock({ name, fortune: 1, side: "party", sheet: { name } });
    announce(game, follow, { block });
    goTo(followers(game.play).findLast((it) => it.name === name)?.id ?? chosen);
  }

  function draw() {
    const { play } = game;
    const follower = current();
    /** @param {God} god */
    const line = (god) => {
      const own = invented(play, god.god);
      const about = own
        ? [`The ${own.estate}`, own.domains].filter(Boolean).join(" · ")
        : finder?.at(god.path)?.line;
      const more = own && button("Change", edit(own), { name: `Change ${own.name}` });
      return favourLine(tray, follower, god, { about, more });
    };
    redraw(
      roll,
      actions(
        button("Invent a god", edit(), { main: true }),
        endSessionButton(game),
        gameUndoButton(game),
      ),
      el(
        "div",
        { class: "qmr-chips-row" },
        followers(play).map(({ id, name }) =>
          button(name, () => show(id), { pressed: id === follower?.id }),
        ),
      ),
      follower
        ? [
            fortuneStepper(game, follower),
            actions(
              ritesButtons(game, follower),
              !follower.present &&
                !follower.party &&
                button("Forget", () => announce(game, forget, { who: follower.id })),
            ),
          ]
        : note("Add a character below, to keep their Favour."),
      gods().map(line),
      el("h2", {}, "Add"),
    );
    const type = (/** @type {string} */ name) => {
      typed = name;
      draw();
    };
    redraw(
      byName,
      fields(text("Or a character's name alone", typed, type), button("Add by name", addByName)),
    );
    tray.draw();
  }

  const byName = el("div");
  element.append(roll, picker("Add a character or god", ["character", "god"], add), byName);
  game.watch(draw);
}
