/**
 * The summary of a review: what decided the match, and each player's costliest moves.
 *
 * @import {Result} from "../core/types.js"
 * @import {Review} from "./job.js"
 * @import {Mistake} from "./mistakes.js"
 * @import {Reader} from "./words.js"
 *
 * @typedef {object} Report
 * @property {Review} review
 * @property {Result | null} result
 * @property {number[]} chances By ply, in points, for the reader's side.
 * @property {Map<number, Mistake>} mistakes
 * @property {Reader} reader
 * @property {(mistake: Mistake) => void} show
 * @property {(mistake: Mistake) => Promise<void>} tryAgain
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { press } from "../ui/forms.js";
import { explanation, swingFigure, swingFor, verdict } from "./swing.js";
import { bothMoves, cost } from "./words.js";

/**
 * @param {Mistake} mistake
 * @param {Report} report
 * @param {Mistake} [current]
 */
function item(mistake, { show, tryAgain }, current) {
  const number = mistake.ply;
  /** @param {Event} event */
  const retry = ({ currentTarget }) => press(/** @type {HTMLElement} */ (currentTarget), () => tryAgain(mistake));
  return html`<li>
    <button class="review-mistake" type="button" aria-current=${mistake === current} @click=${() => show(mistake)}>
      <strong>${_("Move %(number)s", { number })} <span>${cost(mistake)}</span></strong> ${bothMoves(mistake)}
    </button>
    <button class="link" type="button" aria-label=${_("Try it again from move %(number)s", { number })} @click=${retry}>
      ${_("Try it again")}
    </button>
  </li>`;
}

/**
 * @param {number} seat
 * @param {Report} report
 * @param {Mistake} [current]
 */
function costliest(seat, report, current) {
  const { review, mistakes, reader } = report;
  const found = review.costliest[seat].flatMap((ply) => mistakes.get(ply) ?? []);
  const [isOwn, name] = [seat === reader.seat, reader.names[seat]];
  const none = isOwn
    ? _("The review found no clear mistake of yours.")
    : _("The review found no clear mistake by %(name)s.", { name });
  return html`<section class="review-costliest">
    <h3>
      <i class=${seat === reader.side ? "review-mark own" : "review-mark"}></i>
      ${isOwn ? _("Your costliest moves") : _("%(name)s’s costliest moves", { name })}
    </h3>
    ${found.length ? html`<ol>${found.map((mistake) => item(mistake, report, current))}</ol>` : html`<p>${none}</p>`}
  </section>`;
}

/**
 * @param {Report} report
 * @param {Mistake} [current] The one that the board shows.
 */
export function summary(report, current) {
  const { review, result, chances, reader } = report;
  const swing = swingFor(review, chances, reader.side);
  const cutShort = _("This match took too long to search, so some moves were not judged. They count under the cards.");
  return html`<h3 class="finding">${verdict(swing, result, reader)}</h3>
    <p>${explanation(swing, reader)}</p>
    ${swingFigure(swing, reader)} ${review.cut_short ? html`<p class="callout">${cutShort}</p>` : nothing}
    ${[reader.side, 1 - reader.side].map((seat) => costliest(seat, report, current))}
    <p class="muted">
      ${_("A move is judged only on what its player could see, and is a mistake only if another was clearly better. In a turn of several steps, the better move is the first step.")}
      ${_("“Decisions” compares every move with a steady bot’s, so it is not the sum of the mistakes. It and “The cards” are estimates, and rougher in a long or wild match.")}
    </p>`;
}
