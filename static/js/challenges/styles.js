/** Any page may have to show a challenge, but few do, so none has these styles from the start. */

/** @param {string} name */
function addStyles(name) {
  const { href } = new URL(`../../css/${name}.css`, import.meta.url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return null;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

export const stylesLoaded = Promise.all(["pickers", "challenges"].map(addStyles));
