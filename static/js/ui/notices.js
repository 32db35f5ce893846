/**
 * The messages that float at the top of the page.
 *
 * @import {Status} from "../core/connection.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { byId, setText } from "./dom.js";

const SHOWN_MS = 4000;
/** @type {Partial<Record<Status, string>>} */
const TROUBLES = {
  lost: _("Connection lost. Reconnecting…"),
  restarting: _("The server is unavailable. Reconnecting…"),
  busy: _("The server is very busy. Please wait…"),
  limited: _("Too many requests or connections from here. Trying again shortly…"),
  too_many_tabs: _("You have too many tabs open. Close some, and this one reconnects."),
};
let toastTimer = 0;

/**
 * @param {string} text
 * @param {"good" | "bad" | "plain"} [tone]
 */
export function toast(text, tone = "good") {
  const element = byId("toast");
  element.textContent = text;
  element.dataset.tone = tone;
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast(""), SHOWN_MS);
}

/** @param {unknown} error */
export const toastRefusal = (error) => void toast(asRefusal(error).message, "bad");

/** @param {Status} status */
export function showConnection(status) {
  const notice = byId("connection-notice");
  const trouble = TROUBLES[status] ?? "";
  if (trouble) toast("");
  else if (status === "online" && notice.textContent) toast(_("Connected again."));
  setText(notice, trouble);
  document.body.classList.toggle("offline", Boolean(trouble));
}

/** @param {Status} status Shown only once it keeps a pressed button waiting. */
export function showConnectionIfAwaited(status) {
  if (byId("connection-notice").textContent || document.querySelector("button[aria-busy]")) showConnection(status);
}
