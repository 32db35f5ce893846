/**
 * What the projector shows of a tournament. Each list has as many pages as it needs.
 *
 * @import {View} from "./board.js"
 * @import {Pairing, Standing, Tournament} from "./shapes.js"
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { entrantsOf, scoreOf } from "./board.js";
import { bracket, leftmostRound, sections } from "./bracket.js";
import { winnerOf } from "./outcome.js";
import { ending, nameOf, namesIn, playerCount, roundName, score } from "./words.js";

const ROWS = 10;
const MOST_WINNERS = 5;
const FEW_ROWS = 6;
const BRACKET_COLUMNS = 3;
const SECTION_BOARDS = 4;
// With more, a list takes fewer pages than the bracket.
const MOST_IN_BRACKET = 8;

/** @param {Tournament} tournament */
export const oldestOnSlide = (tournament) =>
  tournament.format === "knockout" ? leftmostRound(tournament, BRACKET_COLUMNS) : tournament.round;

/**
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {number} size
 * @param {number} turns How often the pages have turned.
 * @param {(shown: Item[]) => unknown} draw
 */
function paged(title, items, size, turns, draw) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = turns % pages;
  return html`<section class="sheet ${items.length > FEW_ROWS ? "" : "few"}" aria-label=${title}>
    <h2>${title} <span class="muted">${pages > 1 ? `${page + 1} / ${pages}` : ""}</span></h2>
    ${draw(items.slice(page * size, (page + 1) * size))}
  </section>`;
}

/** @param {Standing} entrant */
const name = (entrant) => html`<bdi class="name">${nameOf(entrant)}</bdi>`;

/**
 * @param {Tournament} tournament
 * @param {number} turns
 */
function entrants({ standings, players }, turns) {
  const newestFirst = [...standings].sort((a, b) => b.entrant - a.entrant);
  return paged(playerCount(players), newestFirst, 2 * ROWS, turns, (shown) =>
    html`<ul class="lines ${players > ROWS ? "doubled" : ""}">${shown.map((each) => html`<li>${name(each)}</li>`)}</ul>`,
  );
}

/**
 * @param {Tournament} tournament
 * @param {number} turns
 */
function ranking({ standings, status, format }, turns) {
  /** @param {Standing} row */
  const line = (row) =>
    html`<li class=${row.won ? "won" : row.status === "active" ? "" : "muted"}>
      <span class="number">${row.rank}</span>${name(row)}
      ${format === "knockout" ? nothing : html`<strong class="points">${score(row.points)}</strong>`}
    </li>`;
  const title = status === "finished" ? _("Final standings") : _("Standings");
  return paged(title, standings, ROWS, turns, (shown) => html`<ul class="lines">${shown.map(line)}</ul>`);
}

/**
 * @param {Tournament} tournament
 * @param {number} turns
 */
function boards(tournament, turns) {
  /** @param {Pairing} pairing */
  function line(pairing) {
    const [names, points] = [namesIn(pairing), pairing.entrants.map((_id, side) => scoreOf(tournament, pairing, side))];
    const [first, second] = [0, 1].map((side) => {
      const tone = side >= names.length ? "muted" : winnerOf(pairing) === pairing.entrants[side] ? "won" : "";
      return html`<bdi class="name ${tone}">${names[side] ?? _("Bye")}</bdi>`;
    });
    const result = points[0] ? points.join(" : ") : pairing.status === "playing" ? "●" : "–";
    return html`<li class="meeting" data-status=${pairing.status}>
      <span class="number">${pairing.number}</span>${first}<strong class="result-score">${result}</strong>${second}
    </li>`;
  }
  const { pairings } = tournament.rounds[tournament.round - 1];
  return paged(roundName(tournament, tournament.round), pairings, ROWS, turns, (shown) => html`<ul class="lines">${shown.map(line)}</ul>`);
}

/** @param {Tournament} tournament */
function winners(tournament) {
  const won = tournament.standings.filter((row) => row.won);
  const names = html`<h2 class="eyebrow">${won.length > 1 ? _("Winners") : _("Winner")}</h2>
    ${won.map((row) => html`<p class=${won.length > 2 ? "" : "alone"}><bdi>${nameOf(row)}</bdi></p>`)}`;
  return html`<section class="sheet winners">
    <svg class="icon" aria-hidden="true"><use href="#icon-crown" /></svg>
    ${won.length && won.length <= MOST_WINNERS ? names : html`<p>${ending(tournament)}</p>`}
  </section>`;
}

/**
 * @param {Tournament} tournament
 * @param {number} turns
 */
export function slide(tournament, turns) {
  if (tournament.status === "finished") return html`${winners(tournament)}${ranking(tournament, turns)}`;
  if (!tournament.round) return entrants(tournament, turns);
  if (tournament.format !== "knockout") return html`${boards(tournament, turns)}${ranking(tournament, turns)}`;
  if (tournament.rounds[tournament.round - 1].pairings.length > MOST_IN_BRACKET) return boards(tournament, turns);
  /** @type {View} */
  const view = { tournament, entrants: entrantsOf(tournament), name, footer: () => nothing };
  const parts = sections(tournament, oldestOnSlide(tournament), SECTION_BOARDS);
  return paged(_("Bracket"), parts, 1, turns, ([section]) => bracket(view, section));
}
