/** English words as search compares them: without filler, endings or a choice of spelling. */

import { wordsOf } from "./spelling.js";

const FILLER = new Set(
  `a about actually also am an and any anybody anyone anything are as at be been being but by can
  could did do does else exactly for from get gets getting got had happen happens has have he her
  here him his how hows i if im in into is it its itself just let lets many me mean means might much
  must my need needs of on or our please really shall she should simply so some someone something tell
  than that the their them then there theres these they thing things this those to us very want
  wants was we were what whats when where wheres which who whom whos whose why will with work
  works would you your`.split(/\s+/),
);

/** @type {Map<string, string>} Forms that no ending explains. */
const IRREGULAR = new Map(
  `ate:eat began:begin bitten:bite blew:blow bought:buy broke:break broken:break built:build
  cannot:no cant:no caught:catch children:child chose:choose died:die dies:die doesnt:no dont:no
  drank:drink drew:draw drove:drive dwarves:dwarf dying:die elves:elf feet:foot fell:fall five:5
  flew:fly flown:fly fought:fight four:4 gave:give given:give goes:go going:go held:hold
  hidden:hide knew:know knives:knife known:know learnt:learn led:lead lost:lose lying:lie
  made:make magi:magus men:man met:meet mice:mouse not:no paid:pay ran:run rode:ride shot:shoot
  six:6 slept:sleep sold:sell spent:spend stole:steal stolen:steal struck:strike swam:swim
  taken:take taught:teach teeth:tooth ten:10 thieves:thief three:3 threw:throw thrown:throw
  tied:tie ties:tie took:take two:2 used:use using:use without:no woke:wake wolves:wolf
  women:woman won:win wore:wear worn:wear`
    .split(/\s+/)
    .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
);

/** @type {[RegExp, string][]} Applied in turn. A stem need not be a word. */
const ENDINGS = [
  [/(?<=..)ies$/, "y"],
  [/(?<=..[^sui])s$/, ""],
  [/(?<=..)i(ed|est)$/, "y"],
  [/(?<=[aeiouy].*)(?<=...)(ing|(?<!e)ed)$/, ""],
  [/(?<=..[ai]b)ility$/, "le"],
  [/(?<=....)(ness|ment|ous|ful|ly)$/, ""],
  [/(?<=...[st])ion$/, ""],
  [/(?<=....)(er|est)$/, ""],
  [/(?<=..)our(?=$|ite|abl)/, "or"],
  [/(?<=...[iy])z(?=e?$|at)/, "s"],
  [/(?<=...)e$/, ""],
  [/(?<=..en)c$/, "s"],
  [/(?<=..)([a-z])\1$/, "$1"],
];

/** Without its ending, each of these would be taken for another word. */
const WHOLE =
  /^(archer|corner|flower|forest|letter|master|matter|number|player|ranger|shoulder)s?$/;

/** @param {string} word in lower case */
export function stem(word) {
  const regular = IRREGULAR.get(word) ?? word;
  if (WHOLE.test(regular)) return regular.replace(/s$/, "");
  return ENDINGS.reduce((rest, [ending, as]) => rest.replace(ending, as), regular);
}

/** Everyday words that may stand for one another, whatever the game. */
export const ALIKE = `big large huge, small little tiny, town city, village hamlet,
  country nation kingdom, sea ocean, forest woods, swamp marsh bog, mountain peak, cave cavern,
  inn tavern pub, ship boat, enemy foe opponent, money wealth cash, cost price, make create build,
  begin start, maximum max limit cap, hard difficult, fast quick, far distant,
  hurt harm injure wound, kill slay, flee escape retreat, leader ruler chief king,
  rules governs leads, wizard mage magus sorcerer, priest cleric, thief rogue, live dwell home,
  mad insane, tired exhausted, fear scare frighten, cold icy frozen, fire flame, help aid assist,
  choose pick, increase raise improve, lower reduce decrease, several multiple, penalty hinders,
  bonus adds, ordinary normal common, weak vulnerable, volcano volcanic, stop prevent,
  summon conjure, affect target, break destroy smash, find locate, sample example, talk speak,
  woman female, defend defence defensive, heal cure mend, buy purchase, hit strike`
  .split(",")
  .map((group) => group.trim().split(/\s+/));

/** Everyday pairs of words, each with the one word that a book would more likely use. */
export const PAIRS = `run away:flee, run off:flee, back away:retreat, back off:retreat,
  fall back:retreat, give up:surrender, pass out:unconscious, black out:unconscious,
  knock out:unconscious, team up:teamwork, gang up:teamwork, patch up:heal, bring back:resurrect,
  go first:initiative, sneak up:ambush, blow up:explode`
  .split(",")
  .map((pair) => pair.trim().split(/[ :]/));

/** Words that say when a thing is done, and nothing of what is asked about it. */
const WHEN = /\b((for )?this (turn|round)|right now)\b/gi;

/**
 * The words of a query that say what it is about.
 * @param {string} query
 */
export function askedWords(query) {
  const words = tellingWords(query.replace(WHEN, " "));
  return words.length ? words : tellingWords(query);
}

const LISTING = new Set(
  "all available browse every full index list lists manual see show".split(" "),
);

/**
 * What a query would have a list of: "gods", for "show me all the gods" or "what gods are there".
 * @param {string} query
 */
export function listAskedFor(query) {
  return tellingWords(query)
    .filter((word) => !LISTING.has(word))
    .join(" ");
}

/** Scripts with no spaces between their words are searched a character at a time. */
const UNSPACED = /[\u0e00-\u0eff\u2e80-\u9fff]/g;

/**
 * The words of a text that say what it is about.
 * @param {string} text
 */
export function tellingWords(text) {
  return wordsOf(text.replace(UNSPACED, " $& ")).filter((word) => !FILLER.has(word));
}
