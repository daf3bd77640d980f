/** A tap on any picture of the page fills the screen with it. */

import { showPicture } from "../ui/picture-viewer.js";

export function start() {
  for (const picture of document.querySelectorAll("#content img:not(a img, [usemap])")) {
    if (!(picture instanceof HTMLImageElement)) continue;
    const show = () => {
      const shape = picture.naturalHeight / picture.naturalWidth || picture.height / picture.width;
      showPicture(picture.src, shape || 1, picture.alt || undefined);
    };
    picture.tabIndex = 0;
    picture.setAttribute("role", "button");
    picture.setAttribute("aria-label", `${picture.alt || "Picture"}: fill the screen`);
    picture.addEventListener("click", show);
    picture.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      show();
    });
  }
}
