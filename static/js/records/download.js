import * as session from "../core/session.js";
import { el } from "../ui/dom.js";

const SAVING_MS = 60_000;

/**
 * Saves an answer of the API. A plain link would carry no token, and would save a refusal too.
 * @param {string} route
 * @param {string} filename
 */
export async function download(route, filename) {
  const href = URL.createObjectURL(await session.ask(route, { file: true }));
  el("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
