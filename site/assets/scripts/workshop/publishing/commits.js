/**
 * Publishes edits with the GM's token: one commit to the campaign, and then one to the secrets.
 *
 * A publish is recorded before its first commit is sent, and each commit has its id. So however it
 * is cut short, the next try can tell which commits were made, and makes only the others. The
 * campaign's goes first, so that something revealed is never in neither repository.
 */

import { filesOf } from "../../edition/kept-files.js";
import { publishing } from "../../edition/publishing.js";
import { isWhollySecret } from "../../edition/secret-edits.js";
import { GitHubError } from "./github.js";
import { messageOf, trailerOf } from "./message.js";
import { hasPack, openPrivate } from "./private-repository.js";
import { pictureOwners, RealFiles, SECRETS, secretPackIn, sitesPicturesIn } from "./real-files.js";
import { divided, markPublished } from "./record.js";
import { isStuck } from "./results.js";

/** @import { Edit } from "../../edition/edits.js" */
/** @import { Begun, Side } from "../../edition/publishing.js" */
/** @import { Compiler, Files, Places } from "../../platform/compiler.js" */
/** @import { Repository, Tree } from "./github.js" */
/** @import { Results } from "./results.js" */

const MOST_TRIES = 3;

/**
 * @typedef {object} Plan
 * @property {Edit[]} edits
 * @property {Results} results
 * @property {Record<Side, Files>} files by their paths in each repository
 * @property {(edit: Edit, side: Side) => boolean} changes
 */

/** @type {(repository: {name: string}, oid?: string) => string} */
export const commitAddress = ({ name }, oid = "") => `https://github.com/${name}/commit/${oid}`;

export class Publisher {
  /** @type {Partial<Record<Side, string>>} The commits that it has made, or found to be made. */
  commits = {};
  /** @type {Results | undefined} What the compiler said, if that stopped it. */
  stuck;
  #repositories;
  #compiler;
  #say;
  /** @type {Map<string, Uint8Array>} */
  #fetched = new Map();
  /** @type {[string, Uint8Array][]} The secret pack as this device has it. */
  #ownSecrets = [];
  /** @type {Places} Those of this device's own project, if any edit needs them. */
  #copies = {};
  /** @type {{head: string, tree: Tree} | undefined} */
  #private;

  /**
   * @param {{campaign: Repository, secrets?: Repository}} repositories
   * @param {Compiler} compiler with this device's project in it
   * @param {(words: string) => void} say is told what is being done
   */
  constructor(repositories, compiler, say) {
    this.#repositories = repositories;
    this.#compiler = compiler;
    this.#say = say;
  }

  /**
   * Publishes all the edits, or none if any has a conflict or a fault. With no repository for the
   * secrets, those are left unpublished.
   * @param {() => Edit[]} chosen gives those that are to go and have not yet gone
   */
  async publish(chosen) {
    this.#ownSecrets = await secretPackIn(this.#compiler);
    const all = [...publishing.get().begun.flatMap((it) => it.edits), ...chosen()];
    if (sitesPicturesIn(all).length) this.#copies = await this.#compiler.places();
    for (let tries = 1; ; tries++) {
      try {
        return await this.#try(chosen);
      } catch (problem) {
        const hasMoved = problem instanceof GitHubError && problem.reason === "moved";
        if (!hasMoved || tries === MOST_TRIES) throw problem;
      }
    }
  }

  /** @param {() => Edit[]} chosen */
  async #try(chosen) {
    const { campaign, secrets } = this.#repositories;
    this.#say(`Reading ${campaign.name}…`);
    const { head } = await campaign.describe();
    if (!head) throw new GitHubError("unusable", `${campaign.name} has no ${campaign.branch}.`);
    this.#private = secrets && (await openPrivate(secrets));
    for (const begun of publishing.get().begun) await this.#finish(begun, head);
    if (!chosen().length) return;
    const plan = await this.#plan(chosen(), head);
    if (!Object.values(plan.results).some(isStuck)) return this.#carryOut(plan, head);
    this.stuck = plan.results;
  }

  /** @type {(plan: Plan, head: string) => Promise<void>} */
  async #carryOut(plan, head) {
    const { edits, results, files, changes } = plan;
    const heads = { campaign: head, secrets: this.#private?.head };
    const open = /** @type {Side[]} */ (heads.secrets ? ["campaign", "secrets"] : ["campaign"]);
    /** @type {(edit: Edit) => Side} */
    const sideOf = (edit) => {
      const isSecret =
        results[edit.id].isSecret || (isWhollySecret(edit) && edit.action !== "reveal");
      return open.findLast((side) => changes(edit, side)) ?? (isSecret ? "secrets" : "campaign");
    };
    const ends = edits.map((it) => [it.id, { side: sideOf(it), address: results[it.id].address }]);
    /** @type {Begun} */
    const begun = {
      ...{ id: crypto.randomUUID(), edits, heads, ends: Object.fromEntries(ends) },
      sides: open.filter((side) => Object.keys(files[side]).length),
    };
    publishing.update((it) => it.begun.push(begun));
    for (const side of open) {
      const isChanged = begun.sides.includes(side);
      const oid = isChanged
        ? await this.#commit(side, heads[side] ?? "", plan, begun)
        : heads[side];
      this.#mark(begun, side, oid);
    }
    // Any other try at the head that this one has moved can now never be carried out.
    const [first] = begun.sides;
    forget(
      (it) => it.id === begun.id || (it.sides[0] === first && it.heads[first] === heads[first]),
    );
  }

  /**
   * Finds how far an earlier publish got. If its first commit was made, this makes any second.
   * @type {(begun: Begun, head: string) => Promise<void>}
   */
  async #finish(begun, head) {
    const { id, heads, sides } = begun;
    const now = { campaign: head, secrets: this.#private?.head };
    for (const side of sides) {
      const [repository, from, to] = [this.#repositories[side], heads[side] ?? "", now[side]];
      if (!repository || !to) return;
      const since = await repository.commitsSince(to, from);
      let oid = since.find((it) => it.message.includes(trailerOf(id)))?.oid;
      // While the branch has not moved, a request that is late may still arrive.
      if (!oid && side === sides[0] && to === from) return;
      if (!oid && side === sides[0]) break;
      if (!oid) {
        const plan = await this.#plan(begun.edits, heads.campaign);
        // Whatever has come to conflict meanwhile stays in the list, where the GM can settle it.
        begun.edits = begun.edits.filter((it) => !isStuck(plan.results[it.id]));
        oid = Object.keys(plan.files[side]).length ? await this.#commit(side, to, plan, begun) : to;
        this.#private = { head: oid, tree: await repository.tree(oid) };
      }
      this.commits[side] = oid;
      this.#mark(begun, side, oid);
    }
    forget((it) => it.id === id);
  }

  /**
   * Applies edits to the campaign's files at a commit, and to the secrets as they are now.
   * @type {(given: Edit[], head: string) => Promise<Plan>}
   */
  async #plan(given, head) {
    const [{ campaign, secrets }, compiler] = [this.#repositories, this.#compiler];
    const [real, tree] = [new RealFiles(this.#fetched), await campaign.tree(head)];
    if (![...tree.keys()].some((it) => it.startsWith("content/")))
      throw new GitHubError("unusable", `${campaign.name} has no content/ at its top.`);
    real.add(campaign, new Map([...tree].filter(([path]) => !path.startsWith(SECRETS))));
    if (secrets && this.#private) real.add(secrets, this.#private.tree, SECRETS);
    // Until a repository has a secret pack, this device's stands in for it, and goes there whole.
    const own = this.#private && hasPack(this.#private.tree) ? [] : this.#ownSecrets;
    const added = Object.fromEntries(own.filter(([path]) => !real.listed.has(path)));
    const pictures = await filesOf(given.map((it) => it.pictures));
    await real.know(pictures);
    await real.fetchTexts(this.#say);
    this.#say("Checking…");
    await compiler.write({ ...added, ...real.files() }, { whole: true });
    await real.givePictures(compiler, pictureOwners(given, this.#copies));
    let applied = await compiler.applyEdits(given, pictures);
    /** @type {Plan["changes"]} */
    const changes = ({ id }, side) =>
      applied.edits[id].state === "applied" &&
      applied.edits[id].paths.some((path) => sideOfPath(path, applied.secretPaths) === side);
    // Taking something out of the campaign to hide it would leave its only copy on this device.
    const isStranded = (/** @type {Edit} */ it) =>
      it.action === "write" && changes(it, "secrets") && !applied.edits[it.id].halves;
    const held = secrets ? [] : given.filter((it) => isStranded(it) && changes(it, "campaign"));
    const edits = divided(given, applied.edits).filter((it) => !held.includes(it));
    if (edits.length !== given.length || held.length)
      applied = await compiler.applyEdits(edits, pictures);
    /** @type {Plan["files"]} */
    const files = { campaign: {}, secrets: {} };
    const changed = await real.withoutPlaceholders({ ...added, ...applied.files });
    for (const [path, content] of Object.entries(changed)) {
      const side = sideOfPath(path, applied.secretPaths);
      if (side === "secrets" && !path.startsWith(SECRETS) && (secrets || real.listed.has(path)))
        throw new GitHubError(
          "unusable",
          "This changes a secret that is outside content/secrets/. Publish it with qmr serve --gm.",
        );
      const inRepository = side === "secrets" ? path.slice(SECRETS.length) : path;
      if (content !== null || real.listed.has(path)) files[side][inRepository] = content;
    }
    return { edits, results: applied.edits, files, changes };
  }

  /** @type {(side: Side, head: string, plan: Plan, begun: Begun) => Promise<string>} */
  async #commit(side, head, { edits, files, changes }, { id }) {
    const repository = /** @type {Repository} */ (this.#repositories[side]);
    const mayName = (/** @type {Edit} */ it) =>
      side === "secrets" || it.action === "reveal" || !isWhollySecret(it);
    const named = edits.filter((it) => changes(it, side) && mayName(it));
    this.#say(`Committing to ${repository.name}…`);
    const oid = await repository.commit(head, messageOf(named, id), files[side]);
    this.commits[side] = oid;
    return oid;
  }

  /** @type {(begun: Begun, side: Side, oid: string | undefined) => void} */
  #mark({ edits, ends }, side, oid) {
    const address = commitAddress(/** @type {Repository} */ (this.#repositories[side]), oid);
    for (const edit of edits.filter((it) => ends[it.id].side === side))
      markPublished(edit, address, ends[edit.id].address);
  }
}

/** @type {(path: string, secretPaths: string[]) => Side} */
const sideOfPath = (path, secretPaths) =>
  path.startsWith(SECRETS) || secretPaths.includes(path) ? "secrets" : "campaign";

/** @param {(begun: Begun) => boolean} isOver */
function forget(isOver) {
  publishing.update((all) => Object.assign(all, { begun: all.begun.filter((it) => !isOver(it)) }));
}
