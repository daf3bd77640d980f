/** Drafts as format 1 saved them: one character, as rows of the builder, and the forms' values. */

import * as is from "../../../../platform/shape.js";

/** @typedef {{id: number, name: string, detail: string, step: number, type: string, moves: string[]}} Row */

const RANKS = ["Poor [-2]", "Average [0]", "Good [+2]", "Expert [+4]", "Master [+6]"];
const [number, texts] = [is.whole(0, 1e6), is.list(is.string)];
const isRow = is.record({
  ...{ id: number, name: is.string, detail: is.string },
  ...{ step: is.whole(1, 4), type: is.string, moves: texts },
});
const isSheet = is.record({
  ...{
    name: is.string,
    race: is.string,
    level: is.whole(1, 1000),
    virtue: is.string,
    vice: is.string,
  },
  ...{ strengths: is.list(isRow), weaknesses: texts },
  history: is.list(is.record({ level: number, organisation: is.string, gained: is.list(number) })),
});

/**
 * That builder read no notation: it took the marks out of what was typed.
 * @param {string} text
 */
const asName = (text) =>
  text
    .replace(/[()[\]*:\p{Cc}]/gu, " ")
    .replace(/\s+/g, " ")
    .replace(/ [-–—](?= )|[,;](?= ?(and )?(Poor|Average|Good|Expert|Master) )/g, "")
    .replace(/^[ ,–—-]+|[ ,–—-]+$/g, "");

/** @type {(row: Row, star?: string) => string} */
const labelOf = ({ name, detail }, star = "") =>
  `${asName(name)}${star}${asName(detail) && ` (${asName(detail)})`}`;

/** @param {Record<string, any>} sheet */
function entryOf({ name, race, level, virtue, vice, strengths, weaknesses, history }) {
  const rows = /** @type {Row[]} */ (strengths).filter((row) => asName(row.name));
  const labels = (/** @type {(row: Row) => boolean} */ test) =>
    rows.filter(test).map((it) => labelOf(it));
  const racial = rows.some((row) => row.name === race) ? [race] : [];
  return {
    ...{ kind: "character", name, race, level, virtue, vice },
    strengths: rows.map((row) => {
      const quality = `${RANKS[row.step]} ${labelOf(row, row.type === "power" ? "*" : "")}`;
      return ["", "power"].includes(row.type) ? quality : { quality, type: row.type };
    }),
    weaknesses: [...racial, ...weaknesses]
      .map(asName)
      .filter(Boolean)
      .map((it) => `${RANKS[0]} ${it}`),
    moves: Object.entries({ attack: "Attack", defence: "Defend" })
      .map(([use, name]) => ({ name, use, qualities: labels((row) => row.moves.includes(use)) }))
      .filter((move) => move.qualities.length),
    history: history.map((/** @type {Record<string, any>} */ { level, organisation, gained }) => ({
      ...{ level, organisation },
      gained: gained.flatMap((/** @type {number} */ id) => labels((row) => row.id === id)),
    })),
    description: "",
  };
}

export const FORMAT_1 = {
  name: "drafts",
  isSound: is.record({
    pack: is.string,
    character: is.maybe(isSheet),
    forms: is.mapOf(is.record({})),
  }),
  /** @type {(saved: Record<string, any>) => import("./drafts.js").Drafts} */
  migrate({ pack, character, forms }) {
    // The same at every reading, and yet not the same as another player's.
    const id = [...JSON.stringify(character ?? "")]
      .reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0)
      .toString(36);
    return {
      ...{ pack, open: id, levelUps: {}, accepted: {} },
      characters: character ? [{ id, entry: entryOf(character), stubs: [] }] : [],
      forms: Object.fromEntries(Object.keys(forms).map((kind) => [kind, { ...forms[kind], kind }])),
    };
  },
};
