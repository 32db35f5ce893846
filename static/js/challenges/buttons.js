/**
 * What the player can do about a challenge, in its notice and in the list alike.
 *
 * @import {Challenge} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { acceptChallenge, cancel, goToRoom } from "./accepting.js";
import { isSent } from "./words.js";

// A button that has just appeared may be under a finger that was aiming at something else.
const UNARMED_MS = 700;

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [style]
 */
export function button(label, action, style = "") {
  const element = el("button", { class: `button small ${style}`, type: "button", disabled: "" }, label);
  setTimeout(() => (element.disabled = false), UNARMED_MS);
  onPress(element, async () => action());
  return element;
}

/**
 * @param {Challenge} challenge
 * @returns {HTMLElement[]}
 */
export function answers(challenge) {
  const { status, code, match } = challenge;
  if (status === "declined") return [];
  if (code) return [button(_("Play"), () => goToRoom(code), "primary"), button(_("Call off"), () => cancel(challenge))];
  if (match) return [el("a", { class: "button small primary", href: `/play/${match}` }, _("Open the match"))];
  if (isSent(challenge)) return [button(_("Withdraw"), () => cancel(challenge))];
  return [button(_("Accept"), () => acceptChallenge(challenge), "primary"), button(_("Decline"), () => cancel(challenge))];
}
