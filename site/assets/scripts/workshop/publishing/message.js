/** Words the message of a commit. */

/** @import { Edit } from "../../edition/edits.js" */

const LONGEST_HEADLINE = 72;

/** @type {(edit: Edit) => string} */
function verbOf({ action, target, isAnnotation }) {
  if (action === "delete") return "Delete";
  if (action === "reveal") return "Reveal";
  if (isAnnotation) return "Keep secrets of";
  return target ? "Edit" : "Add";
}

/**
 * Gives a name without what GitHub would act on: `[skip ci]`, a line of its own, `#1` or `@ada`.
 * @param {string} name
 */
const plain = (name) => name.replace(/[[\]#@\s\p{Cc}]+/gu, " ").trim();

/**
 * Gives the last line of each commit of one publish, by which a second try finds them.
 * @param {string} id
 */
export const trailerOf = (id) => `Workshop: ${id}`;

/** @type {(edits: Edit[], id: string) => {headline: string, body: string}} */
export function messageOf(edits, id) {
  const lines = edits.map((it) => `${verbOf(it)} ${plain(it.name)}`);
  const together = lines.join("; ");
  if (together.length <= LONGEST_HEADLINE)
    return { headline: together || "Publish from the workshop", body: trailerOf(id) };
  return {
    headline: `Publish ${lines.length === 1 ? "a change" : `${lines.length} changes`} from the workshop`,
    body: `${lines.map((it) => `- ${it}\n`).join("")}\n${trailerOf(id)}`,
  };
}
