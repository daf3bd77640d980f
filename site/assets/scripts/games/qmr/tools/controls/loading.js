/** Telling the user when the builder or a form cannot start. `loading.html` has the notice itself. */

/**
 * Waits for a tool to start. If it fails, the page's notice says so, and still offers to try again.
 * @type {(element: HTMLElement, starting: Promise<void>) => Promise<void>}
 */
export const sayingIfUnloaded = (element, starting) =>
  starting.catch((trouble) => {
    element
      .querySelector("[data-loading]")
      ?.replaceChildren(
        "Part of this page could not be loaded. Check your signal. Nothing is lost.",
      );
    console.warn(trouble);
  });
