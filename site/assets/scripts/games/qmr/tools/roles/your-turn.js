/** What a player can do on their turn, in short (pages 18 to 24, and 27). */

import { url } from "../../../../platform/site.js";
import { el } from "../../../../ui/dom.js";

/** Each has a heading, the id of its rule, and a reminder. */
const CHOICES = [
  [
    "Take one action",
    "attack-and-defence",
    "Say what you try, and roll 2d6 with the Qualities that fit. Beat the defence, and the margin is your damage.",
  ],
  [
    "Flip Out",
    "flip-out",
    "Say so first: an upshift to attack, and a downshift to all else until your next turn.",
  ],
  [
    "Play It Cagey",
    "play-it-cagey",
    "Or say this first: an upshift to defend until your next turn. Your next attack, and anything outside the conflict, has a downshift.",
  ],
  ["Team up", "stacking-and-teamwork", "Add your modifiers to a friend's, for one roll."],
  [
    "Spend Fortune",
    "fortune-points",
    "A point buys an upshift, a second throw, lost ranks or a lucky coincidence.",
  ],
  [
    "When you are hit",
    "damage-and-failure-ranks",
    "You choose which Qualities lose ranks. The first in a conflict brings a Story Hook: add it with + Hook.",
  ],
];

export function yourTurn() {
  const rows = CHOICES.map(([heading, rule, words]) =>
    el(
      "li",
      {},
      el(
        "a",
        { href: url(`core/rules/${rule}/`) },
        el("b", {}, heading),
        " ",
        el("span", {}, words),
      ),
    ),
  );
  return el(
    "section",
    { class: "qmr-your-turn", "aria-label": "On your turn" },
    el("h2", {}, "On your turn"),
    el("ul", { class: "qmr-list" }, rows),
  );
}
