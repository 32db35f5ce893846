/**
 * Texts in the page's language. A page that is not in English runs static/locale/<language>.js
 * before any module, so these work at the top level too.
 *
 * @typedef {{plural: (count: number) => number, texts: Record<string, string | string[]>}} Catalog
 */

/** @type {Catalog | undefined} */
const catalog = Reflect.get(globalThis, "catalog");
// Not copied, because a section's catalog may add to it later.
const texts = catalog?.texts ?? {};
const language = document.documentElement.lang;

/** For dates, numbers and lists: the page's language, as the browser's region writes it. */
export const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps a name in Arabic or Hebrew from changing places with the words and numbers around it.
 * @param {string} text
 */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
const filled = (text, values) =>
  text.replace(/%\((\w+)\)s/g, (whole, name) => isolated(String(values[name] ?? whole)));

/**
 * @param {string} text
 * @param {Record<string, string | number>} [values] For each `%(name)s` in it.
 */
export function _(text, values = {}) {
  const found = texts[text];
  return filled(typeof found === "string" ? found : text, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count Fills `%(count)s`.
 * @param {Record<string, string | number>} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const forms = texts[one];
  const english = count === 1 ? one : many;
  const text = catalog && Array.isArray(forms) ? forms[catalog.plural(count)] : english;
  return filled(text, { count, ...values });
}
