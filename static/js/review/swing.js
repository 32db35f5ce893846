/**
 * Whether decisions or the cards made the result: in words, and as bars.
 *
 * @import {Result} from "../core/types.js"
 * @import {Review} from "./job.js"
 * @import {Reader} from "./words.js"
 * @typedef {{start: number, decisions: number, cards: number, forfeits: number, end: number}} Swing
 *   In points, for the reader's side.
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _, ngettext } from "../core/i18n.js";
import { signed } from "../ui/words.js";
import { inPoints, percent, whoseChance } from "./words.js";

// In points. The parts are estimates, so the headline rests on no smaller gap.
const MARGIN = 10;

/**
 * The cards take what rounding leaves over, so that the figures on the page add up.
 * @param {Review} review
 * @param {number[]} chances
 * @param {number} side
 * @returns {Swing}
 */
export function swingFor({ swing }, chances, side) {
  const [start, end] = [chances[0], chances[chances.length - 1]];
  const [decisions, forfeits] = [swing.decisions, swing.forfeits].map(
    (part) => Math.sign(side ? -part : part) * inPoints(Math.abs(part)),
  );
  return { start, decisions, cards: end - start - decisions - forfeits, forfeits, end };
}

/**
 * Names the part that did most for the winner, if one clearly did.
 * @param {Swing} swing
 * @param {Result | null} result
 * @param {Reader} reader
 */
export function verdict(swing, result, { names, seat, side }) {
  if (!result || result.reason === "voided") return _("The match was called off, so nothing decided it.");
  if (result.winners.length !== 1) return _("In the end, neither side came out ahead.");
  const [winner] = result.winners;
  const [decisions, cards, forfeits] = [swing.decisions, swing.cards, swing.forfeits].map((part) =>
    winner === side ? part : -part,
  );
  const name = { name: names[winner] };
  /** @type {(lost: string, won: string, watched: string) => string} */
  const pick = (lost, won, watched) => (seat === null ? watched : seat === winner ? won : lost);
  if (forfeits > Math.max(decisions, cards, 0)) return _("It was decided more by a timeout or giving up than by play.");
  if (Math.max(decisions, cards) <= 0) return _("It was decided from the start.");
  if (Math.abs(decisions - cards) <= MARGIN) return _("Decisions and the cards both counted, and neither clearly more.");
  if (decisions > cards && cards < -MARGIN) {
    return pick(
      _("The cards were on your side, but your opponent played better."),
      _("You won by better decisions, with the cards against you."),
      _("%(name)s won by better decisions, with the cards against them.", name),
    );
  }
  if (decisions > cards) {
    return pick(
      _("You lost mainly through decisions."),
      _("You won mainly through decisions."),
      _("%(name)s won mainly through decisions.", name),
    );
  }
  if (decisions < -MARGIN) {
    return pick(
      _("You played better, but were unlucky."),
      _("You played worse, but the cards saved you."),
      _("%(name)s played worse, but the cards saved them.", name),
    );
  }
  return pick(
    _("You lost mainly through the cards."),
    _("You won mainly through the cards."),
    _("%(name)s won mainly through the cards.", name),
  );
}

/**
 * @param {number} points For the reader's side.
 * @param {Reader} reader
 */
function tellDecisions(points, { names, seat, side }) {
  if (!points) return _("Neither player’s moves were better overall.");
  const [count, better] = [Math.abs(points), points > 0 ? side : 1 - side];
  const words = { name: names[better], other: names[1 - better] };
  if (seat === better) {
    return ngettext("Overall, your moves were %(count)s point better than %(other)s’s.", "Overall, your moves were %(count)s points better than %(other)s’s.", count, words);
  }
  return seat === null
    ? ngettext("Overall, %(name)s’s moves were %(count)s point better than %(other)s’s.", "Overall, %(name)s’s moves were %(count)s points better than %(other)s’s.", count, words)
    : ngettext("Overall, %(name)s’s moves were %(count)s point better than yours.", "Overall, %(name)s’s moves were %(count)s points better than yours.", count, words);
}

/**
 * @param {number} points For the reader's side.
 * @param {Reader} reader
 */
function tellCards(points, { names, seat, side }) {
  if (!points) return _("The cards favoured neither.");
  const [count, luckier] = [Math.abs(points), points > 0 ? side : 1 - side];
  return seat === luckier
    ? ngettext("The cards gave you %(count)s point.", "The cards gave you %(count)s points.", count)
    : ngettext("The cards gave %(name)s %(count)s point.", "The cards gave %(name)s %(count)s points.", count, { name: names[luckier] });
}

/**
 * @param {Swing} swing
 * @param {Reader} reader
 */
export const explanation = ({ decisions, cards }, reader) =>
  `${tellDecisions(decisions, reader)} ${tellCards(cards, reader)}`;

/**
 * @param {Swing} swing
 * @param {Reader} reader
 */
export function swingFigure({ start, decisions, cards, forfeits, end }, reader) {
  const largest = Math.max(...[decisions, cards, forfeits].map(Math.abs));
  /** @type {(name: string, points: number) => unknown} */
  const bar = (name, points) =>
    html`<div>
      <dt>${name}</dt>
      <dd class=${points < 0 ? "behind" : "ahead"}>
        <span class="bar"><i .style=${`width: ${(50 * Math.abs(points)) / Math.max(largest, 50)}%`}></i></span>
        <b>${points ? signed(points) : 0}</b>
      </dd>
    </div>`;
  const journey = { subject: whoseChance(reader), start: percent(start), end: percent(end) };
  return html`<figure class="review-swing">
    <figcaption>${_("%(subject)s went from %(start)s to %(end)s. In percentage points:", journey)}</figcaption>
    <dl>
      ${bar(_("Decisions"), decisions)} ${bar(_("The cards"), cards)}
      ${forfeits ? bar(_("Timeouts or giving up"), forfeits) : nothing}
    </dl>
    ${largest > 100 ? html`<p>${_("A part can pass 100, because a lead can be lost more than once.")}</p>` : nothing}
  </figure>`;
}
