/** Play and drafts with the secrets taken out, and as little else as can be. */

/** @import { Remover, Traces } from "../../../../platform/traces.js" */
/** @import { State } from "../shapes.js" */

const OWN_WORDS = [
  ...["id", "who", "by", "owner", "target", "draftId", "token", "key", "pack", "open"],
  ...["kind", "list", "type", "use", "deals", "side", "strategy", "status", "letter", "estate"],
  ...["step", "outcome", "foe", "conflict"],
];

/** @type {Remover<import("../reducer.js").Saved>} */
export function playWithoutSecrets({ state: before, history }, traces) {
  const state = structuredClone(before);
  const lost = [...removeActors(state, traces), ...clearEvenings(state, traces)];
  for (const { evening } of state.files.filter((it) => traces.areIn(it, OWN_WORDS)))
    lost.push(`The record of what was in the file of ${evening.name}`);
  state.files = state.files.filter((it) => !traces.areIn(it, OWN_WORDS));
  for (const [id, question] of Object.entries(state.questions)) {
    if (!traces.areIn(question, OWN_WORDS)) continue;
    lost.push("A question for the GM that names a secret");
    delete state.questions[id];
  }
  const { scene } = state;
  // Once a fighter with secret lines has been here, any line of the log may have rolled one.
  const isLogSecret = /"secrets\\?":/.test(JSON.stringify([before.actors, history]));
  const lines = scene.log.filter((it) => isLogSecret || traces.isSecret(it)).length;
  if (isLogSecret) scene.log = [];
  if (lines) lost.push(`${lines} ${lines === 1 ? "line" : "lines"} of the fight's log`);
  for (const name of scene.encounters.filter((it) => traces.isSecret(it)))
    lost.push(`The note that ${name} is being fought`);
  state.scene = traces.without(scene, ["turn", "conflict"]);
  const roll = JSON.stringify(state.roll);
  const isGone = (/** @type {string} */ id) => !state.actors[id] && roll.includes(`"${id}"`);
  if (traces.areIn(state.roll, OWN_WORDS) || Object.keys(before.actors).some(isGone)) {
    lost.push("The last roll, and any damage from it that has not been taken");
    state.roll = null;
  }
  // A step of Undo fits only the state that it led to.
  const losesHistory =
    history.length > 0 && (isLogSecret || lost.length > 0 || traces.areIn(history, OWN_WORDS));
  if (losesHistory) lost.push("Every step of Undo");
  return { kept: { state, history: losesHistory ? [] : history }, lost };
}

/** @type {(state: State, traces: Traces) => string[]} */
function removeActors(state, traces) {
  const { actors, scene, evenings } = state;
  const gone = new Set(
    Object.keys(actors).filter(
      (id) =>
        actors[id].block?.secrets ||
        [actors[id], actors[id].block].some((it) => traces.isSecret(it)),
    ),
  );
  for (const owner of gone)
    for (const id of Object.keys(actors)) if (actors[id].owner === owner) gone.add(id);
  const lost = [];
  for (const [id, actor] of Object.entries(actors)) {
    const name = actor.name ?? actor.block?.name ?? "A character";
    if (gone.has(id)) {
      const hasChanges = evenings.some((it) => it.changes.some(({ who }) => who === id));
      const isPublic = actor.block?.secrets && !traces.isSecret(actor.block);
      const why = isPublic ? ", whose figures there have secrets" : "";
      const where = actor.present ? `, from the fight${why}` : "";
      lost.push(
        `${name}${where}${hasChanges || actor.made ? ", with all that is unpublished" : ""}`,
      );
      delete actors[id];
      continue;
    }
    if (traces.areIn(actor, OWN_WORDS)) lost.push(`Whatever ${name} has that names a secret`);
    actors[id] = traces.without(actor, OWN_WORDS);
    if (gone.has(actor.target)) actors[id].target = "";
  }
  if (gone.has(scene.turn)) scene.turn = "";
  for (const evening of evenings) {
    evening.changes = evening.changes.filter(({ who }) => !gone.has(who));
    evening.newcomers = evening.newcomers.filter((id) => !gone.has(id));
  }
  return lost;
}

/** @type {(state: State, traces: Traces) => string[]} */
function clearEvenings(state, traces) {
  /** @type {string[]} */
  const lost = [];
  state.evenings = state.evenings.map((evening) => {
    const { changes, ticks, people, foes = [], ...rest } = evening;
    const open = foes.filter((it) => !traces.isSecret(it) && !traces.isSecret(it.base));
    for (const it of foes.filter((one) => traces.areIn(one, OWN_WORDS)))
      lost.push(
        open.includes(it) ? `Whatever names a secret in ${it.name}` : `The improvised ${it.name}`,
      );
    for (const { name } of ticks?.filter((it) => traces.isSecret(it)) ?? [])
      lost.push(`The unpublished ticks of ${name}`);
    for (const it of people?.filter((one) => traces.areIn(one)) ?? [])
      lost.push(
        traces.isSecret(it) ? `The new person ${it.name}` : `Whatever names a secret in ${it.name}`,
      );
    for (const change of changes.filter((it) => traces.areIn(it, OWN_WORDS))) {
      const { name = "a character" } = state.actors[change.who] ?? {};
      lost.push(`From ${name}'s unpublished changes: ${secretsIn(change, traces).join(", ")}`);
      if (traces.isSecret(change.party)) change.party = undefined;
    }
    if (traces.areIn(rest, OWN_WORDS))
      lost.push(`Secrets' names, from the notes of ${rest.name || "this session"}`);
    return traces.without({ ...evening, ...(evening.foes && { foes: open }) }, OWN_WORDS);
  });
  return lost;
}

/** @type {(value: unknown, traces: Traces) => string[]} */
function secretsIn(value, traces) {
  if (!value || typeof value !== "object") return traces.isSecret(value) ? [String(value)] : [];
  const { name, god } = /** @type {{name?: string, god?: string}} */ (value);
  if (traces.isSecret(value) && (name ?? god)) return [name ?? god ?? ""];
  const keys = Array.isArray(value) ? [] : Object.keys(value).filter((it) => /^[^a-z]/.test(it));
  return [...new Set([...keys, ...Object.values(value)].flatMap((it) => secretsIn(it, traces)))];
}

/** @type {Remover<import("../builder/drafts.js").Drafts>} */
export function draftsWithoutSecrets(before, traces) {
  const drafts = structuredClone(before);
  const lost = [];
  // Otherwise what was being written for a secret pack would next be offered for a public one.
  const areSecret = traces.isSecretPack(drafts.pack);
  if (areSecret) {
    for (const { entry } of drafts.characters)
      lost.push(`All of the draft of ${entry.name || "a character"}, which is secret`);
    Object.assign(drafts, { pack: "", open: "", characters: [] });
  }
  for (const [kind, entry] of Object.entries(drafts.forms)) {
    const title = `the draft of ${entry.name || `a ${kind}`}`;
    if (areSecret || entry.secret || traces.isSecret(entry)) {
      lost.push(`All of ${title}, which is secret`);
      delete drafts.forms[kind];
      continue;
    }
    if (entry.gm_notes) lost.push(`The GM's notes in ${title}`);
    entry.gm_notes = undefined;
    if (traces.areIn(entry, OWN_WORDS)) lost.push(`Whatever names a secret in ${title}`);
  }
  for (const draft of drafts.characters.filter((it) => traces.areIn(it, OWN_WORDS)))
    lost.push(`Whatever names a secret in the draft of ${draft.entry.name || "a character"}`);
  if (traces.areIn([drafts.levelUps, drafts.accepted], OWN_WORDS))
    lost.push("Whatever names a secret in a level-up or a new character that was begun");
  for (const [id, it] of Object.entries(drafts.accepted))
    if (traces.isSecret(it)) delete drafts.accepted[id];
  return { kept: traces.without(drafts, OWN_WORDS), lost };
}
