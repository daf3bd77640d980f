/** The compiler's figures, and a browser's storage with no browser. */

import { readFileSync } from "node:fs";
import { SAVED } from "#scripts/games/openquest/saved.js";
import { Traces } from "#scripts/platform/traces.js";

export const { pit, skillTests } = JSON.parse(
  readFileSync(new URL("figures.json", import.meta.url)),
);

export const storage = new Map();
Object.defineProperty(globalThis, "localStorage", {
  value: {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => storage.set(key, text),
    removeItem: (key) => storage.delete(key),
  },
});

/** Takes the secrets out of what is saved in a slice, as Forget does. */
export const withoutSecrets = (slice, saved) =>
  SAVED.find((it) => it.slice === slice).withoutSecrets(saved, traces);

export const SECRET = { name: "Zzyzx", path: "secrets/characters/zzyzx/" };
const traces = new Traces({ names: [SECRET.name], paths: [SECRET.path] }, { names: [], paths: [] });
