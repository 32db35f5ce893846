/**
 * A set in a list. Its page loads css/warbands/card.css and css/workshop/front.css.
 *
 * @import {Picture} from "../games/warbands/sets.js"
 */
import { html } from "../../vendor/lit-html/lit-html.js";
import { ngettext } from "../core/i18n.js";
import { drawPicture } from "../games/warbands/picture.js";

/** @param {number} cards */
export const cardsInWords = (cards) => ngettext("%(count)s card", "%(count)s cards", cards);

/**
 * @param {{name: string, pictures: Picture[]}} set
 * @param {string | null} address Where pressing it leads.
 * @param {unknown} details
 */
export function setTile({ name, pictures }, address, details) {
  const title = html`<bdi>${name}</bdi>`;
  const link = html`<a href=${address}>${title}</a>`;
  const fan = pictures.map((picture) => html`<span>${drawPicture(picture)}</span>`);
  return html`<li class="panel set-tile">
    <div class="set-pictures" aria-hidden="true">${fan}</div>
    <div class="set-details">
      <h3>${address ? link : title}</h3>
      ${details}
    </div>
  </li>`;
}
