/**
 * The way to the challenge dialog, from wherever a player is named.
 *
 * @import {Options} from "../core/types.js"
 * @import {Somebody} from "../friends/relations.js"
 */
import { _ } from "../core/i18n.js";
import { withRetries } from "../core/importing.js";
import { el } from "./dom.js";
import { onPress } from "./forms.js";

/**
 * Opens the dialog, whose code is fetched only now.
 * @param {Somebody} other
 * @param {{game?: string, options?: Options}} [terms]
 */
export async function challenge(other, terms) {
  const { openChallenge } = await withRetries(() => import("../challenges/dialog.js"));
  await openChallenge(other, terms);
}

/**
 * @param {Somebody} other
 * @param {{game?: string, options?: Options}} [terms]
 */
export function challengeButton(other, terms) {
  const button = el("button", { class: "button small primary to-games", type: "button" }, _("Challenge"));
  onPress(button, () => challenge(other, terms));
  return button;
}
