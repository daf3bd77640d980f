/** What has been invented on this phone, for search to find before it is published. */

import { savedPlay } from "./storage/saved-play.js";

/** @returns {{name: string, kind: string, line: string, path: string}[]} */
export function qmrInventions() {
  const foes = savedPlay.view().state.evenings.flatMap((it) => it.foes ?? []);
  return foes.map(({ id, name, summary }) => ({
    name,
    kind: "Improvised",
    line: summary,
    path: `tools/fight/?${new URLSearchParams({ foe: id })}`,
  }));
}
