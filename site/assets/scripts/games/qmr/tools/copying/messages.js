/** A stat block or a roll as a message for a chat, with care for the GM's secrets. */

import { chatText } from "../../../../platform/chat-text.js";
import { written } from "../../../../platform/dice.js";
import { secretIn } from "../../../../platform/naming.js";
import { knownSecrets } from "../../../../platform/secret-names.js";
import { url } from "../../../../platform/site.js";
import {
  changedInSecret,
  isSecretMove,
  statBlockLines,
  withoutSecretLines,
} from "../../rules/chat-lines.js";
import { openPractice } from "../../state/open.js";
import { reportOf } from "../../state/rolling/outcomes.js";

/** @import { Known } from "../../../../platform/traces.js" */
/** @import { Message } from "../../../../ui/copy.js" */
/** @import { Fighter } from "../../rules/fight/fighter.js" */
/** @import { Play } from "../../state/play.js" */

/** @param {Fighter} fighter */
const bySecretSession = ({ name }) => `A secret session has changed the figures of ${name}`;

/**
 * Whether all of someone is secret. A companion is, if anything about its owner is.
 * @type {(play: Play, fighter: Fighter, secrets: Known) => boolean}
 */
function isSecretFighter(play, { name, path = "", foe, owner }, secrets) {
  const master = play.fighter(owner);
  if (master) return Boolean(master.secrets) || isSecretFighter(play, master, secrets);
  const isTyped = foe || !path;
  return secrets.paths.includes(path) || Boolean(isTyped && secretIn(secrets.names, name));
}

/** @type {(play: Play, fighter: Fighter, summary?: string) => Promise<Message>} */
export async function fighterMessage(play, fighter, summary) {
  const secrets = await knownSecrets();
  const isSecret = isSecretFighter(play, fighter, secrets);
  const [whole, open] = [fighter, withoutSecretLines(fighter, secrets.names)].map((it) =>
    statBlockLines(play.figures, it, summary),
  );
  if (isSecret) return { text: chatText(whole), isSecret };
  const lacksSecrets = whole.join() !== open.join();
  if (changedInSecret(fighter).length)
    return { text: chatText(open), isSecret: true, why: bySecretSession(fighter), lacksSecrets };
  const { path, foe, id } = fighter;
  const link = path && !foe && !play.actor(id)?.made ? url(path) : undefined;
  return { text: chatText(open, link), lacksSecrets };
}

/**
 * Gives the published stat block that a page's Copy button belongs to.
 * @param {HTMLElement} button
 */
export async function messageFor(button) {
  const around = button.closest(":has([data-stat-block])");
  const block = JSON.parse(around?.querySelector("[data-stat-block]")?.textContent ?? "");
  const summary = around?.parentElement?.querySelector(".qmr-being > .qmr-lead")?.textContent;
  const { play } = await openPractice(block);
  const fighter = /** @type {Fighter} */ (play.fighter("self"));
  return fighterMessage(play, fighter, (around?.matches(".qmr-being__stats") && summary) || "");
}

/** @type {(play: Play, roll: import("../../rules/rolling/roll.js").Roll) => Promise<Message>} */
export async function rollMessage(play, roll) {
  const secrets = await knownSecrets();
  const maker = play.fighter(roll.who);
  const dice = roll.isCheck ? roll.check : roll.dice;
  const rolled = [roll.name, dice && written(dice)].filter(Boolean).join(" ");
  const throws = reportOf(play, roll).panels.flatMap(({ thrown, lines }) => {
    const faces = thrown?.faces.length ? ` (dice ${thrown.faces.join(", ")})` : "";
    return [thrown && `Rolled ${thrown.total}${faces}`, ...lines];
  });
  const text = chatText([[maker?.name, rolled].filter(Boolean).join(": "), ...throws]);
  const helpers = (roll.helpers ?? []).map(({ id, part }) => ({ id, label: "", parts: [part] }));
  const own = { id: roll.who, label: roll.name, parts: roll.parts };
  const sides = [own, ...helpers, ...roll.against].flatMap(({ id = "", label, parts }) => {
    const side = play.fighter(id);
    return side ? [{ side, label, parts }] : [];
  });
  const isSecret =
    sides.some(
      ({ side, label, parts }) =>
        isSecretFighter(play, side, secrets) || isSecretMove(side, label, parts),
    ) || Boolean(secretIn(secrets.names, text));
  // Fortune is the one figure that no dice depend on.
  const changed = sides.find(({ side }) => changedInSecret(side).some((it) => it !== "fortune"));
  if (changed && !isSecret) return { text, isSecret: true, why: bySecretSession(changed.side) };
  return { text, isSecret };
}
