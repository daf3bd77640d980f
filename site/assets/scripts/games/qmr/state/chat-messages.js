/** A stat block or a roll as a message for a chat, with care for the GM's secrets. */

import { chatText } from "../../../platform/chat-text.js";
import { written } from "../../../platform/dice.js";
import { secretIn } from "../../../platform/naming.js";
import {
  changedInSecret,
  isSecretMove,
  statBlockLines,
  withoutPrompts,
  withoutSecretLines,
} from "../rules/chat-lines.js";
import { fatigueMoveOf } from "../rules/rolling/side.js";
import { reportOf } from "./rolling/outcomes.js";

/** @import { Known } from "../../../platform/traces.js" */
/** @import { Message } from "../../../ui/copy.js" */
/** @import { Fighter } from "../rules/fight/fighter.js" */
/** @import { Roll } from "../rules/rolling/roll.js" */
/** @import { Play } from "./play.js" */

/** @param {Fighter} fighter */
const bySecretSession = ({ name }) => `A secret session has changed the figures of ${name}`;

/**
 * Whether all of someone is secret. A companion is, if anything about its owner is.
 * @type {(play: Play, fighter: Fighter, secrets: Known) => boolean}
 */
function isSecretFighter(play, { name, path = "", foe, owner }, secrets) {
  const master = play.fighter(owner);
  if (master)
    return (
      Boolean(master.secrets || changedInSecret(master).length) ||
      isSecretFighter(play, master, secrets)
    );
  const isTyped = foe || !path;
  return secrets.paths.includes(path) || Boolean(isTyped && secretIn(secrets.names, name));
}

/**
 * Gives someone's stat block as it stands.
 * @param {Play} play
 * @param {Fighter} fighter
 * @param {Known} secrets
 * @param {(path: string) => string} url gives the link to a page
 * @param {string} [summary]
 * @returns {Message}
 */
export function fighterInChat(play, fighter, secrets, url, summary) {
  const isSecret = isSecretFighter(play, fighter, secrets);
  const owner = play.fighter(fighter.owner);
  const name = owner ? `${fighter.name}, companion of ${owner.name}` : fighter.name;
  const [whole, open] = [fighter, withoutSecretLines(fighter, secrets.names)].map((it) =>
    statBlockLines(play.figures, { ...it, name }, summary),
  );
  if (isSecret) return { text: chatText(whole), isSecret };
  const lacksSecrets = whole.join() !== open.join();
  if (changedInSecret(fighter).length)
    return { text: chatText(open), isSecret: true, why: bySecretSession(fighter), lacksSecrets };
  const { path, foe, id } = owner ?? fighter;
  const link = path && !foe && !play.actor(id)?.made ? url(path) : undefined;
  return { text: chatText(open, link), lacksSecrets };
}

/**
 * Lists each move that went into a roll's figures, with whose it is: every side's own, its fatigue
 * move if it made a check, and what each helper added.
 * @type {(play: Play, roll: Roll) => {fighter: Fighter, move: Parameters<typeof isSecretMove>[1]}[]}
 */
function movesBehind(play, roll) {
  const own = { id: roll.who, label: roll.name, parts: roll.parts, check: roll.check };
  const helpers = (roll.helpers ?? []).map(({ id, part }) => ({
    id,
    label: "",
    parts: [part],
    check: null,
  }));
  return [own, ...helpers, ...roll.against].flatMap(({ id = "", label, parts, check }) => {
    const fighter = play.fighter(id);
    if (!fighter) return [];
    const moves = [{ name: label, parts }, check && fatigueMoveOf(fighter)];
    return moves.flatMap((move) => (move ? [{ fighter, move }] : []));
  });
}

/** @type {(play: Play, roll: Roll, secrets: Known) => Message} Gives a roll and its result. */
export function rollInChat(play, roll, secrets) {
  const maker = play.fighter(roll.who);
  const dice = roll.isCheck ? roll.check : roll.dice;
  const rolled = [withoutPrompts(roll.name), dice && written(dice)].filter(Boolean).join(" ");
  const throws = reportOf(play, roll).panels.flatMap(({ thrown, lines }) => {
    const faces = thrown?.faces.length ? ` (dice ${thrown.faces.join(", ")})` : "";
    return [thrown && `Rolled ${thrown.total}${faces}`, ...lines];
  });
  const text = chatText([[maker?.name, rolled].filter(Boolean).join(": "), ...throws]);
  const behind = movesBehind(play, roll);
  const fighters = behind.map((it) => it.fighter);
  if (secretIn(secrets.names, text) || fighters.some((it) => isSecretFighter(play, it, secrets)))
    return { text, isSecret: true };
  const helped = behind.find((it) => isSecretMove(it.fighter, it.move, secrets.names))?.fighter;
  // Fortune is the one figure that no dice depend on.
  const changed = fighters.find((it) => changedInSecret(it).some((part) => part !== "fortune"));
  const why = helped
    ? `Something secret about ${helped.name} counts in this roll`
    : changed && bySecretSession(changed);
  return { text, isSecret: Boolean(why), why };
}
