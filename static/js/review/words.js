/**
 * What the review says of a chance and of a mistake, the same wherever it is shown.
 *
 * @import {Viewpoint} from "../ui/words.js"
 * @import {Mistake} from "./mistakes.js"
 * @typedef {Viewpoint & {side: number}} Reader `side` is the seat whose chances are given.
 */
import { html } from "../../vendor/lit-html/lit-html.js";
import { _, locale, ngettext } from "../core/i18n.js";

/** @param {number} chance */
export const inPoints = (chance) => Math.round(chance * 100);

/** @param {number} points */
export const percent = (points) => (points / 100).toLocaleString(locale, { style: "percent" });

/** @param {Reader} reader */
export const whoseChance = ({ names, seat, side }) =>
  seat === side ? _("Your chance of winning") : _("%(name)s’s chance of winning", { name: names[side] });

/**
 * Not "your" or "their", since both players read of both players' moves.
 * @param {string} card
 * @param {boolean} isMovers
 */
export const cardOnSide = (card, isMovers) =>
  isMovers ? _("the friendly %(card)s", { card }) : _("the enemy %(card)s", { card });

/** @param {Mistake} mistake */
export function cost({ loss, missedWin }) {
  const points = inPoints(loss);
  if (!missedWin) return ngettext("gave away %(count)s point", "gave away %(count)s points", points);
  if (!points) return _("missed a win");
  return ngettext("missed a win (%(count)s point)", "missed a win (%(count)s points)", points);
}

/** @param {"played" | "better"} kind The shape tells the two apart, where colour does not. */
export const sign = (kind) =>
  html`<svg class="review-sign" viewBox="0 0 16 16" aria-hidden="true">
    <circle cx="8" cy="8" r="8" />
    <path d=${kind === "better" ? "m4.3 8.4 2.6 2.6 4.8-5.6" : "m5.2 5.2 5.6 5.6m0-5.6-5.6 5.6"} />
  </svg>`;

/** @param {Mistake} mistake */
export const bothMoves = ({ played, better }) =>
  html`<span class="review-option played">${sign("played")}<span><b>${_("Played:")}</b> ${played.words}</span></span>
    <span class="review-option better">${sign("better")}<span><b>${_("Better:")}</b> ${better.words}</span></span>`;
