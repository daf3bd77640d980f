/** Checking that stored or imported data has the shape that the scripts expect. */

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
export const string = (value) => typeof value === "string";

/** @type {Shape} */
export const boolean = (value) => typeof value === "boolean";

/** @type {(least: number, most: number) => Shape} */
export const whole = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;

/** @type {(...choices: unknown[]) => Shape} */
export const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);

/** @type {(shape: Shape) => Shape} */
export const maybe = (shape) => (value) => value === undefined || value === null || shape(value);

/** @type {(shape: Shape) => Shape} */
export const list = (shape) => (value) => Array.isArray(value) && value.every(shape);

/** @type {(parts: Record<string, Shape>) => Shape} */
export const record = (parts) => (value) =>
  value?.constructor === Object &&
  Object.entries(parts).every(([name, shape]) => shape(value[name]));

/** @type {(shape: Shape) => Shape} */
export const mapOf = (shape) => (value) => record({})(value) && Object.values(value).every(shape);

/**
 * Stored paths become links, so they may lead only to an entry.
 * @type {Shape}
 */
export const path = (value) => string(value) && /^([a-z0-9-]+\/){3}$/.test(value);

/**
 * The same for a note, whose path has any number of steps and is encoded as an address.
 * @type {Shape}
 */
export const page = (value) => string(value) && /^((?!(\.|%2e){2}\/)[\w%.~-]+\/)+$/i.test(value);
