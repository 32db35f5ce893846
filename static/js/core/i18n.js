/** Texts in the page's language. */

/**
 * @param {string} text
 * @param {Record<string, string | number>} [values] For each `%(name)s` in it.
 */
export function _(text, values = {}) {
  return text.replace(/%\((\w+)\)s/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count Fills `%(count)s`.
 * @param {Record<string, string | number>} [values]
 */
export function ngettext(one, many, count, values = {}) {
  return _(count === 1 ? one : many, { count, ...values });
}
