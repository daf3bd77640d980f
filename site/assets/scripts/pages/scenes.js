/** An adventure's folded scenes, which open for a link to one. */

import { one } from "../ui/dom.js";

/** @param {HTMLElement} element */
export function start(element) {
  const scenes = [...element.querySelectorAll("details")].filter((it) => it.dataset.scene);
  const toggle = one(element, "[data-open-all]");
  const areOpen = () => scenes.every((it) => it.open);
  toggle.addEventListener("click", () => {
    const open = !areOpen();
    for (const scene of scenes) scene.open = open;
  });
  const relabel = () => toggle.replaceChildren(areOpen() ? "Close all" : "Open all");
  element.addEventListener("toggle", relabel, { capture: true });

  // So that a reload, or Back from a fight, returns to it.
  for (const scene of scenes) {
    one(scene, "summary").addEventListener("click", () => {
      history.replaceState(history.state, "", scene.open ? location.pathname : `#${scene.id}`);
    });
  }

  function openLinked() {
    const scene = scenes.find((it) => `#${it.id}` === location.hash);
    if (!scene || scene.open) return;
    scene.open = true;
    scene.scrollIntoView();
  }
  addEventListener("hashchange", openLinked);
  openLinked();
}
