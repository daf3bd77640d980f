/** Starts the stand-in for one test, and sends it all that is meant for GitHub's API. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StandIn } from "../../../github/stand-in.js";

const API = "https://api.github.com/";
const realFetch = fetch;

export const TOKEN = "github_pat_11AAA";

export async function standIn(t) {
  const folder = mkdtempSync(join(tmpdir(), "github-"));
  const github = await StandIn.start(folder);
  const elsewhere = [];
  t.mock.method(globalThis, "fetch", async (address, options) => {
    if (address.startsWith(API)) return realFetch(address.replace(API, `${github.url}/`), options);
    throw elsewhere.push(address);
  });
  t.after(() => {
    github.stop();
    rmSync(folder, { recursive: true });
    assert.deepEqual([...elsewhere, ...github.departures], []);
  });
  return github;
}
