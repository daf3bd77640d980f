/** Asks for a token from GitHub, in a form that a password manager can fill in. Nothing stores it. */

import { actions, fields, listOf, note } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

const NEW_TOKEN = "https://github.com/settings/personal-access-tokens/new";
const TO_PUBLISH = ["Contents: Read and write", "Actions: Read-only"];

/**
 * Makes a link to one of GitHub's own pages, which opens beside this one.
 * @type {(label: Child, href: string, look?: string) => HTMLElement}
 */
export const linkOut = (label, href, look) =>
  el("a", { href, class: look, target: "_blank", rel: "noopener noreferrer" }, label);

/**
 * @param {object} form
 * @param {string} form.repository a password manager files the token under this name
 * @param {(token: string) => unknown} form.onToken
 * @param {string[]} [form.permissions] those that the token needs, as GitHub words them
 * @param {string} [form.label] of its button
 * @param {boolean} [form.disabled]
 * @param {(Child | Child[])[]} [form.more] other fields, to go above the button
 * @param {{label: string, onToken: (token: string) => unknown}} [form.second] another button
 */
export function tokenForm(form) {
  const { repository, onToken, permissions = TO_PUBLISH, label = "Publish", more = [] } = form;
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const use = (event.submitter?.dataset.id === "second" && form.second?.onToken) || onToken;
    use(String(new FormData(event.currentTarget).get("password")).trim());
  }
  const user = { name: "username", autocomplete: "username", value: repository, hidden: true };
  const secret = { name: "password", type: "password", autocomplete: "current-password" };
  const submit = { type: "submit", class: "qmr-button qmr-button--main", disabled: form.disabled };
  return el(
    "form",
    // With this method a browser sends the form nowhere, even if the listener fails.
    { method: "dialog", "data-id": "token", onsubmit },
    el("input", user),
    fields(
      el(
        "label",
        { class: "qmr-fields__wide" },
        el("span", {}, "Token"),
        el("input", { ...secret, "aria-label": "Token", required: true }),
      ),
    ),
    el(
      "details",
      { class: "qmr-fold" },
      el("summary", {}, "How to make a token"),
      steps(repository, permissions),
    ),
    ...more,
    actions(
      el("button", submit, label),
      form.second && el("button", { class: "qmr-button", "data-id": "second" }, form.second.label),
    ),
    note("The token goes only to GitHub. This site does not keep it, so let your browser save it."),
  );
}

/** @type {(repository: string, permissions: string[]) => HTMLElement} */
const steps = (repository, permissions) =>
  listOf("ol", {}, [
    linkOut("Open GitHub's page for a new token.", NEW_TOKEN),
    "Give it a name, and choose when it expires.",
    `Under Repository access, choose Only select repositories. Pick ${repository}, and the one for your secrets if you have one.`,
    `Under Permissions, add ${new Intl.ListFormat("en-GB").format(permissions)}.`,
    "Choose Generate token, copy it, and paste it here.",
  ]);
