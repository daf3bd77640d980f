/**
 * Find what the oldest supported iPhone lacks, by looking names up in MDN's compatibility data.
 * The language itself is left to `tsconfig.json`, whose ES2023 that Safari has.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = 16.5;

/** Nothing is lost where these are ignored. */
const HARMLESS = /^(@page|contain-intrinsic-size|content-visibility|cursor|break-\w+)\b/;

/** @type {[string, RegExp, string][]} What a name does not show: a file's ending, a pattern and why. */
const TRAPS = [
  [".css", /color-mix\([^;]*currentcolor/i, "color-mix() with currentcolor crashes it"],
  [".css", /^ *[^@\s}][^{};]*\{[^{}]*\{/m, "it has faults in nested rules, so write them flat"],
  [".js", /^(\S.*= )?await /m, "a module that awaits at its top level may fail to load"],
  [".js", /\(\?-?[ims]+[:-]/, "it has no flags inside a regular expression"],
  [".js", /\bpopover|"datalist"/, "use ui/dialog.js"],
  [".html", /<datalist/, "a datalist does not show on every phone"],
];

/**
 * @param {any} feature from the data. An unknown one is taken for a name of our own.
 * @param {string} [prefix]
 */
function isLacking(feature, prefix) {
  const support = feature?.__compat?.support.safari_ios;
  /** @param {any} it */
  const isThere = (it) =>
    Number.parseFloat(String(it.version_added).replace("≤", "")) <= OLDEST &&
    it.prefix === prefix &&
    !it.flags &&
    !it.alternative_name;
  return Boolean(support) && ![support].flat().some(isThere);
}

/**
 * @param {any} tree
 * @returns {[string, any][]} every feature in it, at any depth
 */
function features(tree) {
  const children = Object.entries(tree).filter(([name]) => name !== "__compat");
  return children.flatMap(([name, child]) => [[name, child], ...features(child)]);
}

/**
 * The names that are lacking wherever they are used.
 * @param {[string, any][]} named
 */
function lackingNames(named) {
  const there = new Set(named.filter(([, it]) => !isLacking(it)).map(([name]) => name));
  return new Set(named.map(([name]) => name).filter((name) => !there.has(name)));
}

const CSS_FUNCTIONS = lackingNames(features(css.types));
const MEMBERS = lackingNames(features({ api, builtins: javascript.builtins }));
const EVERYDAY =
  /^(Window|Document|Navigator|Node|(HTML\w*)?Element|Request|Response|Blob|Cache\w*)$/;
const EVERYDAY_MEMBERS = new Set(
  Object.entries(api).flatMap(([name, it]) => (EVERYDAY.test(name) ? Object.keys(it) : [])),
);

/** @param {string} text */
function* inStyles(text) {
  for (const [, name, value] of text.matchAll(/^\s*([a-z][\w-]*):\s([^;{]*);/gm)) {
    const property = css.properties[name];
    const isPrefixed =
      text.includes(`-webkit-${name}: ${value};`) && !isLacking(property, "-webkit-");
    if (isPrefixed) continue;
    if (isLacking(property)) yield name;
    for (const word of value.split(/[\s,]+/)) {
      if (isLacking(property?.[word])) yield `${name}: ${word}`;
    }
    for (const [, call] of value.matchAll(/([\w-]+)\(/g)) {
      if (CSS_FUNCTIONS.has(call)) yield `${call}()`;
    }
  }
  for (const [all, name] of text.matchAll(/::?([a-z-]+)/g)) {
    if (isLacking(css.selectors[name])) yield all;
  }
  for (const [all, name] of text.matchAll(/@([a-z-]+)/g)) {
    if (isLacking(css["at-rules"][name])) yield all;
  }
}

/** @param {string} text */
function* inScript(text) {
  // A single word, such as `install`, is too often a name of our own.
  for (const [name] of text.matchAll(/\b[a-z]+[A-Z]\w*/g)) {
    if (EVERYDAY_MEMBERS.has(name) && MEMBERS.has(name)) yield name;
  }
  for (const [, name] of text.matchAll(/\bnew ([A-Z]\w+)/g)) {
    if (isLacking(api[name])) yield name;
  }
  for (const [all, owner, name] of text.matchAll(/\b([A-Z]\w+|navigator)\.(\w+)/g)) {
    const feature = owner === "navigator" ? api.Navigator[name] : api[owner]?.[`${name}_static`];
    if (isLacking(feature)) yield all;
  }
}

/** @param {string} text */
function* inTemplate(text) {
  const markup = text.replace(/\{[{%].*?[%}]\}/g, " ");
  for (const [, tag, rest] of markup.matchAll(/<([a-z]+)([^>]*)/g)) {
    if (isLacking(html.elements[tag])) yield `<${tag}>`;
    for (const name of rest.replace(/"[^"]*"|\{%.*?%\}/g, "").match(/[a-z-]+/g) ?? []) {
      if (isLacking(html.elements[tag]?.[name] ?? html.global_attributes[name])) yield name;
    }
  }
}

const top = process.argv[2];
const READERS = { ".css": inStyles, ".js": inScript, ".html": inTemplate };
for (const [ending, lackingIn] of Object.entries(READERS)) {
  for (const file of readdirSync(top, { recursive: true }).filter((it) => it.endsWith(ending))) {
    const text = readFileSync(`${top}/${file}`, "utf8").replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, "");
    const lacking = [...new Set(lackingIn(text))].filter((name) => !HARMLESS.test(name));
    const traps = TRAPS.filter(([kind, pattern]) => kind === ending && pattern.test(text));
    for (const fault of [...lacking.map((it) => `it lacks ${it}`), ...traps.map((it) => it[2])]) {
      console.error(`${top}/${file}: Safari on iOS ${OLDEST}: ${fault}`);
      process.exitCode = 1;
    }
  }
}
