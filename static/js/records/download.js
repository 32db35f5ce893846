import { Refusal } from "../core/api.js";
import * as session from "../core/session.js";
import { el } from "../ui/dom.js";

const SAVING_MS = 60_000;

/**
 * Saves an answer of the API. A plain link would carry no token, and would save a refusal too.
 * @param {string} route
 * @param {string} [filename] By default the one that the server gives.
 */
export async function download(route, filename) {
  /** @type {Response} */
  const response = await session.ask(route, { file: true });
  const contents = await response.blob().catch(() => Promise.reject(Refusal.unanswered()));
  const href = URL.createObjectURL(contents);
  el("a", { href, download: filename ?? nameIn(response) }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** @param {Response} response */
function nameIn({ headers }) {
  const named = headers.get("Content-Disposition")?.match(/filename(?:="|\*=utf-8'')([^"]*)/);
  return decodeURIComponent(named?.[1] ?? "");
}
