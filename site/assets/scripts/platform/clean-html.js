/** A bundle is a file from outside, so only what templates and most notes make is let through. */

const ELEMENTS = new Set(
  `a abbr b blockquote br button circle code dd defs details div dl dt em figcaption figure form g h1
  h2 h3 h4 h5 h6 header hr i img input label li mark nav ol option output p path polygon pre s script
  section select small span strong summary svg table tbody td text tfoot th thead tr ul use
  address article aside big caption center cite col colgroup del dfn font ins kbd q rp rt ruby samp
  strike sub sup image rect time tt u var`.split(/\s+/),
);
const ATTRIBUTES = new Set(
  `alt autocapitalize autocomplete autocorrect checked class cx cy d disabled dy font-size hidden id
  inputmode lengthadjust loading max min name placeholder points preserveaspectratio r required role
  scope selected start step stroke-dasharray tabindex textlength title type value viewbox x y
  align color colspan height open rel rowspan width enterkeyhint spellcheck`.split(/\s+/),
);

/** Each of these names a module to run, which must be one of the site's own. */
const NAMING_SCRIPTS = ["data-feature", "data-on-tap", "data-copies"];

/** One that the site or the bundle has. A bundle of format 1 carried them in its pages. */
const PICTURE = /^(data:image\/|(\.\.?\/)+assets\/pictures\/\w+\.webp$)/;

/** @param {Attr} attribute */
function isHarmless({ localName, value, ownerElement }) {
  const name = localName.toLowerCase();
  if (name === "src" || (name === "href" && ownerElement?.localName === "image"))
    return PICTURE.test(value);
  if (name === "href") return /^(https?:\/\/|mailto:|#|\.\.?\/|[\w-]+\/)/i.test(value);
  if (name === "action") return /^[./]+$/.test(value) && !value.startsWith("/");
  if (name === "style") return /^[a-z-]+: ?[\w./]+$/.test(value);
  if (NAMING_SCRIPTS.includes(name)) return /^[a-z-]+(\/[a-z-]+)*$/.test(value);
  return ATTRIBUTES.has(name) || /^(data|aria)-/.test(name);
}

/** @type {(html: string, onLoss?: () => void) => string} */
function once(html, onLoss) {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  for (const element of body.querySelectorAll("*")) {
    const runs =
      element.localName === "script" && element.getAttribute("type") !== "application/json";
    const isRefused = runs || !ELEMENTS.has(element.localName);
    const refused = [...element.attributes].filter((it) => !isHarmless(it));
    if (isRefused) element.remove();
    for (const attribute of refused) element.removeAttributeNode(attribute);
    if (isRefused || refused.length) onLoss?.();
  }
  return body.innerHTML;
}

/**
 * It is parsed again when it is shown, so it must come out the same a second time.
 * @param {string} html
 * @param {() => void} [onLoss] called if anything is taken out
 */
export function cleaned(html, onLoss) {
  const clean = once(once(html, onLoss));
  if (once(clean) !== clean) throw new Error("It does not settle");
  return clean;
}
