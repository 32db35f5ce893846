/**
 * What stands under the board: the review's progress, and then its word on the current move.
 *
 * @import {Refusal} from "../core/api.js"
 * @import {Progress} from "./job.js"
 * @import {Mistake} from "./mistakes.js"
 * @import {Report} from "./report.js"
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { bothMoves, cost, percent, whoseChance } from "./words.js";

const FINAL_REFUSALS = ["review_too_long", "no_review", "replay_too_long", "banned"];

/**
 * @param {Progress | null} progress
 * @param {boolean} isCutOff
 */
export function waiting(progress, isCutOff) {
  const words = isCutOff ? _("Waiting for the server. The review will carry on.") : _("Reviewing the match…");
  return html`<div class="review-progress">
    <p id="review-status" role="status">${words}</p>
    <span class="muted">${progress ? `${progress.done} / ${progress.total}` : nothing}</span>
    <progress max=${progress?.total ?? 1} value=${progress?.done ?? 0} aria-labelledby="review-status"></progress>
  </div>`;
}

/**
 * @param {Refusal} refusal
 * @param {() => void} askAgain
 */
export function refused({ status, code, message }, askAgain) {
  const next = new URLSearchParams({ next: location.pathname + location.search });
  const way =
    status === 401
      ? html`<a class="button small" href="/signin/?${next}">${_("Sign in")}</a>`
      : html`<button class="button small" type="button" @click=${askAgain}>${_("Ask again")}</button>`;
  return html`<div class="review-line">
    <p class="error" role="alert">${message}</p>
    ${FINAL_REFUSALS.includes(code) ? nothing : way}
  </div>`;
}

/**
 * @param {Mistake} mistake
 * @param {Report} report
 */
function onMistake(mistake, { reader }) {
  const words = { number: mistake.ply, name: reader.names[mistake.seat] };
  const whose = mistake.seat === reader.seat ? _("Your move %(number)s", words) : _("%(name)s’s move %(number)s", words);
  return html`<strong>${whose} <span>${cost(mistake)}</span></strong> ${bothMoves(mistake)}`;
}

/**
 * @param {number} ply
 * @param {Report} report
 */
export function advice(ply, report) {
  const { mistakes, chances, reader, show } = report;
  const mistake = mistakes.get(ply + 1);
  const all = [...mistakes.values()];
  const next = all.find((each) => each.ply > ply + 1) ?? all[0];
  const label = next?.ply > ply + 1 ? _("Next mistake") : _("First mistake");
  return html`<div class=${mistake ? "review-line review-advice" : "review-line"}>
    <p aria-live="polite">
      ${mistake ? onMistake(mistake, report) : html`${whoseChance(reader)}: <b>${percent(chances[ply])}</b>`}
    </p>
    ${next && next !== mistake
      ? html`<button class="button small" type="button" title=${label} aria-label=${label} @click=${() => show(next)}>
          <span>${label}</span><svg class="icon" aria-hidden="true"><use href="#icon-on" /></svg>
        </button>`
      : nothing}
  </div>`;
}
