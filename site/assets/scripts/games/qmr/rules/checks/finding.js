/** What a check yields. Each is listed under its code, which `qmr explain` describes. */

/** @import { Where } from "../entries/fields.js" */
/** @import { Subject } from "./judge.js" */
/** @import { Quality } from "../entries/qualities.js" */
/** @import { Sheet } from "../careers/sheet.js" */

/** @typedef {Quality | string} About What a ruling must name to lift it. */
/** @typedef {{severity: string, message: string, where: Where, about: About[]}} Finding */
/** @typedef {Record<string, (subject: Subject & {sheet?: Sheet}) => Iterable<Finding>>} Checks */

/** @type {(severity: string) => (at: Quality | Where, message: string, ...about: About[]) => Finding} */
const finding =
  (severity) =>
  (at, message, ...about) =>
    Array.isArray(at)
      ? { severity, message, where: at, about }
      : { severity, message, where: at.line.where, about: [at, ...about] };

export const error = finding("error");
export const warning = finding("warning");

/** @param {number} number */
export const ranks = (number) => `${number} rank${number === 1 ? "" : "s"}`;
