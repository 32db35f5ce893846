/**
 * Adds a stylesheet that few visits need.
 * @param {string} name Relative to static/css/.
 * @returns {Promise<unknown> | null} Settled once it has come, or has failed to.
 */
export function addStyles(name) {
  const { href } = new URL(`../../css/${name}.css`, import.meta.url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return null;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}
