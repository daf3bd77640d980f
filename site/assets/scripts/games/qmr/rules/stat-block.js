/** What the tools know of a creature or a character. `play/stat_block.py` puts one on each page. */

/** @typedef {"strengths" | "weaknesses" | "props"} List */
/** @typedef {{list: List, name: string, target?: boolean}} Part `target`: it adds its target number. */
/** @typedef {{name: string, step: number, type: string, arcane?: boolean}} Prop */
/** @typedef {{god: string, path: string, points: number}} Favour */

/**
 * @typedef {object} Strength
 * @property {string} name with its detail
 * @property {number} step
 * @property {boolean} [speed] it decides initiative
 * @property {string[]} [tags] those of its tags that say which conflicts it suits, or how it works
 * @property {boolean} [unlisted] the catalogue lacks it
 * @property {boolean} [resists] in defence it adds its target number
 * @property {boolean} [open] the GM has yet to give it a rank
 * @property {{tradition: string, god: string}} [spell]
 * @property {string} [mark] the god whose Mark it is
 * @property {string} [ordained] the god to whom it is an Ordination
 */

/**
 * @typedef {object} Move
 * @property {string} name
 * @property {string} use attack, defence, fatigue or other
 * @property {Part[]} parts
 * @property {string} [deals] failure, where an attack deals no Damage
 * @property {string} [inflicts] a condition that an attack leaves, instead of taking ranks
 * @property {string} [note]
 * @property {boolean} [assumed] the entry has no such move, so the catalogue suggested it
 */

/**
 * @typedef {object} StatBlock
 * @property {string} name
 * @property {string} [path]
 * @property {string} [foe] the id of the improvised foe that it is a copy of
 * @property {string} [side] party or foes: the one that it is usually on
 * @property {Strength[]} strengths
 * @property {string[]} weaknesses
 * @property {Prop[]} props
 * @property {Move[]} moves
 * @property {StatBlock[]} companions
 * @property {number} fortune
 * @property {number} [maxFortune]
 * @property {Favour[]} favour
 * @property {string[]} [secrets] the lines that only the GM's edition has, as in "moves Bite"
 * @property {string[]} [secretChanges] the parts of any secret session's changes to it, as in "fortune"
 * @property {string[]} [hooks] its open Story Hooks
 * @property {Record<string, number>} [damage] Damage Ranks, by Strength
 * @property {Record<string, any>} [sheet] a character's fields, as a file would have them
 * @property {any[]} [rulings] what its pack's rulings allow it
 * @property {string} [virtue]
 * @property {string} [vice]
 * @property {string} [status] dead or retired
 * @property {string} [player]
 * @property {string} [party] the path of its party
 * @property {string[]} [members] their paths, if this is itself a party
 * @property {string[]} [sessions] the keys of those that have changed it
 */

/**
 * One that has only what it is given.
 * @param {Partial<StatBlock> & {name: string}} fields
 * @returns {StatBlock}
 */
export function statBlock(fields) {
  const lists = { strengths: [], weaknesses: [], props: [], moves: [], companions: [], favour: [] };
  return { ...lists, fortune: 0, ...fields };
}

/**
 * A nameless foe, with one Quality that it uses for everything.
 * @param {import("./ranks.js").Figures} figures
 * @param {number} step
 */
export function thug(figures, step) {
  /** @type {Part[]} */
  const parts = [{ list: "strengths", name: "Thug" }];
  const moves = [
    { name: "Attack", use: "attack", parts },
    { name: "Defend", use: "defence", parts },
  ];
  return statBlock({
    name: `${figures.ranks[step]} Thug`,
    strengths: [{ name: "Thug", step }],
    moves,
  });
}

/** @type {(block: {secrets?: string[]}, list: List | "moves", name: string) => boolean} */
export const isSecretLine = ({ secrets = [] }, list, name) => secrets.includes(`${list} ${name}`);

/** When it is unhurt. @param {{strengths: {step: number}[]}} block */
export const hitPointsOf = (block) => block.strengths.reduce((sum, it) => sum + it.step, 0);

/** The id of the pack that an entry's path is in. */
export const packOf = (path = "") => path.split("/")[0];
