/** Bringing entries into the fight, from whichever page. */

import { url } from "../../../../platform/site.js";
import { toast } from "../../../../ui/toast.js";
import { add, arrival } from "../../state/fight/fight-actions.js";
import { nextSceneDialog } from "./end-scene.js";

/**
 * @typedef {object} Muster As `data-add` has it.
 * @property {{path: string, block?: import("../../rules/stat-block.js").StatBlock, minion?: boolean, count?: number}[]} who
 *   each is read from its path, unless its `block` is given
 * @property {string} [party] its path. Its members are as this phone has them, in place of `who`.
 * @property {string} [side]
 * @property {string} [encounter]
 */

const FIGHT = url("tools/fight/");
const goToFight = () => location.assign(FIGHT);

/**
 * All but villains, the dead, the retired and those who are away.
 * @param {import("../../state/game.js").Game} game
 * @param {string} path
 * @returns {Promise<Muster["who"]>}
 */
async function playing(game, path) {
  await game.inviteParty(path);
  const { play } = game;
  const party = play.fighter(game.idAt(path) ?? "");
  const characters = party ? play.membersOf(party) : [];
  const here = characters.filter(
    (it) => play.blockAfter(it.id)?.side === "party" && !it.status && !play.actor(it.id)?.absent,
  );
  const creatures = party?.members?.filter((it) => !game.idAt(it)) ?? [];
  return [...here.map((it) => it.path ?? ""), ...creatures].map((it) => ({ path: it }));
}

/**
 * Reads the pages of these entries, and brings them into the fight.
 * @param {import("../../state/game.js").Game} game
 * @param {Muster} muster
 * @param {() => void} [joined] called once they have been added, which may wait for an answer
 */
export async function enlist(game, { who: listed, party, side, encounter }, joined) {
  const wanted = party ? await playing(game, party) : listed;
  if (!wanted.length) return toast("Nobody in that party is here to fight.");
  const read = wanted.map(async ({ path, ...rest }) => ({
    ...rest,
    block: rest.block ?? (await game.blockAt(path)),
  }));
  const who = await Promise.all(read).catch(() => null);
  if (!who) return toast("That page cannot be read just now, so nobody was added.");
  const name = party && game.play.fighter(game.idAt(party) ?? "")?.name;
  bringIn(game, { who, side, encounter, party: name }, joined);
}

/**
 * Adds stat blocks to the fight, first asking whatever the end of the last scene depends on.
 * @param {import("../../state/game.js").Game} game
 * @param {import("../../state/fight/fight-actions.js").Addition} addition
 * @param {() => void} [joined] called once they have been added
 */
export function bringIn(game, addition, joined) {
  /** @param {Partial<typeof addition>} [answer] */
  function join(answer) {
    const before = game.play.state;
    const { news, isSaved } = game.act(add, { ...addition, ...answer });
    const isAdded = game.play.state !== before;
    if (isAdded) joined?.();
    if (location.href.startsWith(FIGHT) || !isSaved) toast(news);
    else if (addition.encounter && (isAdded || found.standing === "running")) goToFight();
    else toast(news, { label: "Go to the fight", act: goToFight });
  }
  const found = arrival(game.play, addition);
  if (found.mustAsk) nextSceneDialog(game, found, join);
  else join();
}
