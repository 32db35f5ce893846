import { Refusal } from "../core/api.js";
import * as session from "../core/session.js";
import { el } from "../ui/dom.js";

const SAVING_MS = 60_000;

/** @returns {never} */
function unanswered() {
  throw Refusal.unanswered();
}

/** @param {string} route */
function get(route) {
  const token = session.accessToken();
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  return fetch(`/api/v1/${route}`, { headers }).catch(unanswered);
}

/**
 * Saves an answer of the API. A plain link would carry no token, and would save a refusal too.
 * @param {string} route
 * @param {string} filename
 */
export async function download(route, filename) {
  let response = await get(route);
  if (response.status === 401) {
    await session.refresh();
    response = await get(route);
  }
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => ({})));
  const href = URL.createObjectURL(await response.blob().catch(unanswered));
  el("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
