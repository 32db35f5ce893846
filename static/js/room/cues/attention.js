/** The tab's title, for a player who is looking at another tab. */
import { _ } from "../../core/i18n.js";
import { siteName } from "../../core/site.js";
import { sound } from "./sounds.js";

const CALLS = { turn: _("Your turn!"), ready: _("Ready to play?") };
/** @type {keyof CALLS | null} */
let last = null;

/**
 * @param {string} place What the title says while nobody waits for the player.
 * @param {keyof CALLS | null} call
 */
export function drawTitle(place, call) {
  document.title = `${call ? CALLS[call] : place} · ${siteName}`;
  if (call === "ready" && last !== call && document.hidden) sound("turn");
  last = call;
}
