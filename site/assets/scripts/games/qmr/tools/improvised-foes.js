/** On the fight's page: the foes that the GM has improvised, to fight again, change or drop. */

import { persistently } from "../../../platform/site.js";
import { actions, button, note } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { redraw } from "../../../ui/redraw.js";
import { toast } from "../../../ui/toast.js";
import { dropFoe, eveningWith, improvisedFoes } from "../state/foes/foe-actions.js";
import { openGame } from "../state/open.js";

/** @import { Foe } from "../rules/entries/improvised.js" */
/** @import { Game } from "../state/game.js" */

/** Fetches what is needed to work foes out, which a fight without any never needs. @param {Game} game */
async function loadWorkings(game) {
  const [materials, rules, entries, dialog] = await Promise.all([
    import("../state/foes/foe-materials.js").then((it) => it.loadMaterials(game)),
    import("../rules/entries/improvised.js"),
    import("../state/foes/foe-entries.js"),
    import("./improvise.js"),
  ]);
  return { ...materials, ...rules, ...entries, ...dialog };
}

/** @typedef {Awaited<ReturnType<typeof loadWorkings>>} Workings */

/** @param {HTMLElement} element */
export async function start(element) {
  const game = await openGame();
  /** A result of a search leads here, with the id of its foe. */
  const asked = new URLSearchParams(location.search).get("foe");
  let hasScrolled = false;
  /** @type {Workings | undefined} */
  let workings;
  /** @type {Promise<void> | undefined} */
  let loading;
  /** @type {string | undefined} The foes as they were last drawn. Most steps of a fight change none. */
  let drawn;

  async function load() {
    workings = await persistently(() => loadWorkings(game), draw);
    draw();
  }

  function draw() {
    const known = workings;
    const foes = improvisedFoes(game.play).reverse();
    const now = JSON.stringify([!workings, foes, game.play.state.evenings.length]);
    if (now === drawn) return;
    drawn = now;
    if (!foes.length) return redraw(element);
    redraw(
      element,
      el("h2", {}, "Improvised"),
      known
        ? foes.map((it) => foeCard(game, known, it, it.id === asked))
        : note("The catalogue cannot be fetched just now. Nothing is lost."),
    );
    if (!hasScrolled) element.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    hasScrolled = true;
  }

  game.watch(() => {
    if (!loading && improvisedFoes(game.play).length) loading = load();
    // Until the first try has ended there is nothing to say.
    else if (workings || drawn) draw();
  });
}

/** @type {(game: Game, workings: Workings, foe: Foe, isAsked: boolean) => HTMLElement} */
function foeCard(game, workings, foe, isAsked) {
  const { scope, secrets, workedOut, whyItStays, figuresInWords, improvise, fight } = workings;
  const { id, name, count } = foe;
  const { figures } = game.play;
  const worked = workedOut(figures, scope, foe);
  const stays = whyItStays(figures, scope, foe, secrets);
  const evening = eveningWith(game.play, id);
  const fate = evening?.ended
    ? `It is in the file of ${evening.name}.`
    : "It goes in this evening's file.";
  const strengths = worked?.block.strengths.map((it) => `${figures.ranks[it.step]} ${it.name}`);
  function drop() {
    const { news } = game.act(dropFoe, { id });
    const undo = () => game.lastStep === `dropping ${name}` && game.undo();
    toast(news, { label: "Undo", act: undo });
  }
  return el(
    "section",
    {
      class: "qmr-aside qmr-improvised",
      "data-id": id,
      "aria-label": `Improvised: ${name}`,
      "aria-current": isAsked && "true",
    },
    el("p", {}, el("b", {}, count > 1 ? `${count} × ${name}` : name), " ", foe.summary),
    worked && note(strengths?.join(", "), el("br"), figuresInWords(game, worked, foe)),
    (stays || game.campaign.party) && note(stays ? `It stays on this phone. ${stays}` : fate),
    actions(
      worked && [
        button("Add to fight", () => fight(game, foe, worked), {
          name: `Add ${name} to the fight`,
        }),
        button("Change", () => improvise({ saved: foe }), { name: `Change ${name}` }),
      ],
      button("Drop", drop, { name: `Drop ${name}` }),
    ),
  );
}
