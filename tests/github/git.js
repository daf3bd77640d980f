/** A real git repository, as the stand-in for GitHub keeps one. */

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";

export class Git {
  /** Opens the bare repository in a folder, or makes it. */
  constructor(folder) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
    this.run(["init", "--quiet", "--bare", "--initial-branch=main", "--template="]);
  }

  run(words, input) {
    const options = { cwd: this.folder, input, maxBuffer: 1e9, stdio: "pipe" };
    return execFileSync("git", ["--git-dir=.", ...words], options);
  }

  /** Gives the commit that a branch is at, or "". */
  head(branch = "main") {
    return `${this.run(["for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`])}`.trim();
  }

  tree(commit = "main") {
    const lines = `${this.run(["ls-tree", "-r", "-t", "-l", "-z", commit])}`.split("\0");
    return lines.slice(0, -1).map((line) => {
      const [, mode, type, sha, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(line);
      return { path, mode, type, sha, ...(type === "blob" && { size: Number(size) }) };
    });
  }

  /** Gives the content of every file that any commit has had, by id. */
  blobs() {
    const all = this.run(["cat-file", "--batch", "--batch-all-objects"]);
    const blobs = new Map();
    for (let at = 0; at < all.length; ) {
      const start = all.indexOf("\n", at) + 1;
      const [oid, type, size] = all.toString("ascii", at, start).split(" ");
      if (type === "blob") blobs.set(oid, all.subarray(start, start + Number(size)));
      at = start + Number(size) + 1;
    }
    return blobs;
  }

  /** Gives the files of `main` as text, by path. */
  texts() {
    const [blobs, files] = [this.blobs(), this.tree().filter((it) => it.type === "blob")];
    return Object.fromEntries(files.map((it) => [it.path, `${blobs.get(it.sha)}`]));
  }

  /** Lists the commits, newest first. */
  log(commit = "main") {
    const records = `${this.run(["log", "-z", "--format=%H%B", commit])}`.split("\0").slice(0, -1);
    return records.map((it) => ({ oid: it.slice(0, 40), message: it.slice(40).trimEnd() }));
  }

  /** Commits files, of which null removes one, and gives the commit's id. */
  commit(message, files, branch = "main") {
    const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
    const parent = this.head(branch);
    const parts = [
      `commit refs/heads/${branch}\ncommitter Ada <ada@example.org> now\n`,
      ...data(message),
      parent && `from ${parent}\n`,
      ...Object.entries(files).flatMap(([path, it]) =>
        it === null ? `D ${path}\n` : [`M 644 inline ${path}\n`, ...data(it)],
      ),
    ];
    const input = Buffer.concat(parts.map((it) => Buffer.from(it)));
    this.run(["fast-import", "--quiet", "--date-format=now"], input);
    return this.head(branch);
  }
}
