/**
 * The boards of one round, or a knockout's bracket, with the ways to their matches.
 *
 * @import {View} from "./board.js"
 * @import {Feed} from "./feed.js"
 * @import {Organiser} from "./organiser.js"
 * @import {Pairing, Tournament} from "./shapes.js"
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _, isolated } from "../core/i18n.js";
import { board, entrantsOf, outcomeInWords, stateOf } from "./board.js";
import { bracket, leftmostRound, pairingsIn, sections } from "./bracket.js";
import { Pager } from "./pager.js";
import { playerName } from "./parts.js";
import { namesIn, roundName } from "./words.js";

const PAGE_BOARDS = 10;
const SECTION_BOARDS = 8;
const narrow = matchMedia("(max-width: 44rem)");

/** @param {string[]} names */
const versus = (names) => names.map(isolated).join(" – ");

/**
 * Where a pairing's live match is. One between two bots has no room.
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 */
export const liveAddress = ({ options }, { code, matches }) =>
  options.turn_days ? `/play/${matches.at(-1)}` : code && `/r/${code}`;

/**
 * @param {View} view
 * @param {Pairing} pairing
 * @param {string} players
 */
function links({ tournament, own }, pairing, players) {
  const isLive = pairing.status === "playing";
  const ended = isLive ? pairing.matches.slice(0, -1) : pairing.matches;
  const replays = ended.map((id, index) => {
    const text = pairing.matches.length > 1 ? _("Replay %(number)s", { number: index + 1 }) : _("Replay");
    return html`<a href="/m/${id}" aria-label="${text}: ${players}">${text}</a>`;
  });
  const mayWatch = isLive && tournament.options.spectators && !pairing.entrants.includes(own ?? 0);
  const live = mayWatch && liveAddress(tournament, pairing);
  const href = tournament.options.turn_days ? live : `${live}?watch`;
  return html`${replays}${live ? html`<a href=${href} aria-label="${_("Watch")}: ${players}">${_("Watch")}</a>` : nothing}`;
}

/**
 * @param {Pairing} pairing
 * @param {string[]} names
 * @param {string} [which] Names the pairing, where it is not next to it.
 */
const corrections = (pairing, names, which = "") =>
  pairing.corrections.map(
    ({ outcome, reason }) =>
      html`<p class="correction">
        ${which ? html`<strong>${which}</strong><br />` : nothing}
        ${_("Corrected by the organiser: %(outcome)s.", { outcome: outcomeInWords(outcome, names) })}
        ${reason === null ? _("The reason is hidden.") : html`<q><bdi>${reason}</bdi></q>`}
      </p>`,
  );

export class Pairings {
  /** @type {number | null} Null follows the tournament from round to round. */
  #chosen = null;
  #boards;
  #sections;
  #feed;
  #organiser;
  #redraw;

  /**
   * @param {Feed} feed
   * @param {Organiser} organiser
   * @param {() => void} redraw
   */
  constructor(feed, organiser, redraw) {
    this.#feed = feed;
    this.#organiser = organiser;
    this.#redraw = redraw;
    this.#boards = new Pager(PAGE_BOARDS, redraw);
    this.#sections = new Pager(1, redraw);
    feed.oldestShown = () => (feed.current ? this.#round(feed.current) : 1);
    narrow.addEventListener("change", () => this.#choose(this.#chosen));
  }

  /** @param {Tournament} tournament */
  #usualRound(tournament) {
    return tournament.format === "knockout" ? leftmostRound(tournament, narrow.matches ? 1 : 4) : tournament.round;
  }

  /** @param {Tournament} tournament */
  #round(tournament) {
    return this.#chosen ?? this.#usualRound(tournament);
  }

  /** @param {number | null} round */
  #choose(round) {
    this.#chosen = round;
    this.#boards.reset();
    this.#sections.reset();
    this.#redraw();
    this.#feed.refresh();
  }

  /** @param {Tournament} tournament */
  view(tournament) {
    /** @type {View} */
    const view = {
      tournament,
      entrants: entrantsOf(tournament),
      own: tournament.you?.entrant,
      name: playerName,
      footer: (pairing) => this.#footer(view, pairing),
    };
    const [round, isKnockout] = [this.#round(tournament), tournament.format === "knockout"];
    /** @param {{target: HTMLSelectElement}} change */
    const choose = ({ target }) => this.#choose(+target.value === this.#usualRound(tournament) ? null : +target.value);
    const choices = tournament.rounds.map(
      ({ number }) => html`<option value=${number} .selected=${number === round}>${roundName(tournament, number)}</option>`,
    );
    return html`<div class="section-head">
        <h2 id="pairings-title">${isKnockout ? _("Bracket") : _("Pairings")}</h2>
        <select aria-label=${isKnockout ? _("First round to show") : _("Round to show")} @change=${choose}>${choices}</select>
      </div>
      ${isKnockout ? this.#bracket(view, round) : this.#list(view, round)}`;
  }

  /**
   * @param {View} view
   * @param {number} round
   */
  #list(view, round) {
    const { pairings } = view.tournament.rounds[round - 1];
    const own = pairings.filter(({ entrants }) => entrants.includes(view.own ?? 0));
    const { shown, controls } = this.#boards.cut([...new Set([...own, ...pairings])], namesIn);
    /** @param {Pairing} pairing */
    const item = (pairing) => html`<li><span class="board-number">${pairing.number}</span>${board(view, pairing)}</li>`;
    return html`${controls}<ul class="boards">${repeat(shown, (each) => `${round} ${each.number}`, item)}</ul>`;
  }

  /**
   * @param {View} view
   * @param {number} round
   */
  #bracket(view, round) {
    const { tournament, own } = view;
    const all = sections(tournament, round, SECTION_BOARDS);
    const home = all.find((each) => pairingsIn(tournament, each).some(({ entrants }) => entrants.includes(own ?? 0)));
    const { shown, controls } = this.#sections.cut(
      all,
      (section) => pairingsIn(tournament, section).flatMap(namesIn),
      home,
    );
    // A reason is too long for a bracket's box.
    const reasons = shown
      .flatMap((section) => pairingsIn(tournament, section))
      .map((each) => {
        const names = namesIn(each);
        return corrections(each, names, `${roundName(tournament, each.round)}: ${versus(names)}`);
      });
    return html`${controls}
      <div class="bracket-frame" role="group" aria-labelledby="pairings-title" tabindex="0">
        ${shown.map((section) => bracket(view, section))}
      </div>
      ${reasons}`;
  }

  /**
   * @param {View} view
   * @param {Pairing} pairing
   */
  #footer(view, pairing) {
    if (pairing.entrants.length === 1) return nothing;
    const names = namesIn(pairing);
    const players = versus(names);
    const mayCorrect = pairing.correctable && view.tournament.prompt.includes("correct");
    const correct = html`<button class="link" type="button" aria-label="${_("Change result")}: ${players}"
      @click=${() => this.#organiser.correct(pairing, names)}>${_("Change result")}</button>`;
    return html`<p class="board-foot">
        <span class="state">${stateOf(view, pairing)}</span>${links(view, pairing, players)}${mayCorrect ? correct : nothing}
      </p>
      ${view.tournament.format === "knockout" ? nothing : corrections(pairing, names)}`;
  }
}
