/**
 * The small controls that the parts of a tournament's page share.
 *
 * @import {Standing} from "./shapes.js"
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { press } from "../ui/forms.js";
import { openPlayerCard } from "../ui/player-card.js";
import { nameOf } from "./words.js";

/**
 * @param {unknown} text
 * @param {() => Promise<unknown>} action
 * @param {string} [kind]
 * @param {string} [label] Its name, where the text does not say enough.
 */
export function button(text, action, kind = "", label = undefined) {
  /** @param {{currentTarget: HTMLElement}} click */
  const run = ({ currentTarget }) => press(currentTarget, action);
  return html`<button class="button ${kind}" type="button" aria-label=${label ?? nothing} title=${label ?? nothing} @click=${run}>${text}</button>`;
}

/**
 * The site's bots and deleted accounts have no card to open.
 * @param {Pick<Standing, "user_id" | "username"> & {level?: string | null}} player
 */
export function playerName({ user_id, username, level = null }) {
  if (!user_id) return html`<bdi class="name">${nameOf({ username, level })}</bdi>`;
  return html`<button class="player-button name" type="button" title=${_("Profile, challenge, report or block")}
    @click=${() => openPlayerCard({ user_id, username })}><bdi>${username}</bdi></button>`;
}
