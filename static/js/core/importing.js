/** Fetching a part of the page's code only once it is needed. */
import { Refusal } from "./api.js";
import { sleep } from "./backoff.js";
import { _ } from "./i18n.js";

const WAITS_MS = [500, 2000];

/**
 * Only a reload helps after the site's upgrade, and in browsers that remember a failed `import()`.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export async function withRetries(load) {
  for (const wait of WAITS_MS) {
    try {
      return await load();
    } catch {
      await sleep(wait);
    }
  }
  return load().catch(() => {
    throw new Refusal(0, { message: _("Part of this page is missing. Check your connection, and reload it.") });
  });
}

/**
 * For a module whose texts are in a catalog of their own.
 * @template Module
 * @param {string} section Its folder in static/js/.
 * @param {() => Promise<Module>} load
 */
export const withSectionTexts = (section, load) =>
  withRetries(async () => {
    const { lang } = document.documentElement;
    if (lang !== "en") await import(`../../locale/${lang}-${section}.js`);
    return load();
  });
