/** What goes in a booklet, in what order, and under what numbers. Nothing here needs a page. */

/**
 * @typedef {object} Item An entry's place in a booklet.
 * @property {string} path of its page, from the top of the site
 * @property {string} name
 * @property {string} group the heading that it is under, if its chapter has any
 * @property {string} number as in 3.12, for the twelfth entry of the third chapter
 */

/** @typedef {{id: string, title: string, icon: string, number: string, items: Item[]}} Chapter */
/** @typedef {Omit<Chapter, "number" | "items"> & {items: Omit<Item, "number">[]}} Unnumbered */
/** @typedef {{id: string, title: string, chapters: Chapter[]}} Volume What is printed at one time. */
/** @typedef {Record<string, string[]>} Needs The paths that an entry is run with, by chapter title. */

/** A pack with more entries than this is printed a chapter at a time. */
export const MOST_ENTRIES = 1000;

/** @type {(chapter: Unnumbered, number: string | number) => Chapter} */
export function numbered(chapter, number) {
  const items = chapter.items.map((it, at) => ({ ...it, number: `${number}.${at + 1}` }));
  return { ...chapter, number: String(number), items };
}

/**
 * Divides a pack into what can be printed at one time. An entry has one number in any of them.
 * @param {Chapter[]} chapters
 * @returns {Volume[]}
 */
export function volumesOf(chapters, most = MOST_ENTRIES) {
  if (chapters.flatMap((it) => it.items).length <= most) return [{ id: "", title: "", chapters }];
  return chapters.flatMap((chapter) => {
    const count = Math.ceil(chapter.items.length / most);
    const size = Math.ceil(chapter.items.length / count);
    return Array.from({ length: count }, (_, at) => {
      const items = chapter.items.slice(at * size, (at + 1) * size);
      return {
        id: count > 1 ? `${chapter.id}-${at + 1}` : chapter.id,
        title: count > 1 ? `${chapter.title}: ${spanOf(items)}` : chapter.title,
        chapters: [{ ...chapter, items }],
      };
    });
  });
}

/** Names the first and the last of some entries. */
export const spanOf = (/** @type {Item[]} */ items) => `${items[0].name} to ${items.at(-1)?.name}`;

/**
 * Gathers what several entries need, each thing once, and without what is there already.
 * @param {Needs[]} needs
 * @param {Iterable<string>} present paths
 * @returns {[title: string, paths: string[]][]}
 */
export function lacking(needs, present) {
  const seen = new Set(present);
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const [title, paths] of needs.flatMap(Object.entries))
    for (const path of paths) {
      if (seen.has(path)) continue;
      seen.add(path);
      found.set(title, [...(found.get(title) ?? []), path]);
    }
  return [...found];
}

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/**
 * Sorts an index's lines under their first letters. "The Sog" is under S, as "Sog, The".
 * @template {{name: string}} Line
 * @param {Line[]} lines
 * @returns {Map<string, Line[]>}
 */
export function byLetter(lines) {
  const filed = lines.map((it) => ({ ...it, name: it.name.replace(/^(the|an?) (.+)/i, "$2, $1") }));
  const keyOf = (/** @type {Line} */ it) =>
    it.name.normalize("NFD").replace(/^[^\p{L}\p{N}]+/u, "");
  /** @type {Map<string, Line[]>} */
  const letters = new Map();
  for (const line of filed.sort((a, b) => collator.compare(keyOf(a), keyOf(b)))) {
    const letter =
      keyOf(line)
        .match(/^\p{L}/u)?.[0]
        .toUpperCase() ?? "#";
    letters.set(letter, [...(letters.get(letter) ?? []), line]);
  }
  return letters;
}

/**
 * Leaves out of an index each other name that is filed right beside its entry's own name, as
 * "Acrobat" and "Acrobatic" are beside "Acrobatics".
 * @template {{item: unknown, isAlias: boolean}} Line
 * @param {Line[]} lines in order
 */
export function withoutRepeats(lines) {
  /** @type {Line[][]} */
  const runs = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && run[0].item === line.item) run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) => run.find((it) => !it.isAlias) ?? run);
}
