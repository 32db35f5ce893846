/**
 * Who has entered and, from the start on, who ranks where.
 *
 * @import {Organiser} from "./organiser.js"
 * @import {Standing, Tournament} from "./shapes.js"
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { heroTitle } from "../room/terms.js";
import { ownStanding } from "./next.js";
import { Pager } from "./pager.js";
import { button, playerName } from "./parts.js";
import { nameOf, playerCount, score, statusOf } from "./words.js";

const PAGE_ROWS = 20;

/** @typedef {{title: string, value: (row: Standing) => unknown, kind?: string}} Column */

/**
 * @param {Tournament} tournament
 * @returns {Column[]}
 */
function columnsOf({ round, format, options }) {
  if (!round) return options.rated || format === "knockout" ? [{ title: _("Rating"), value: (row) => row.rating }] : [];
  if (format === "knockout") {
    return [
      { title: _("Seed no."), value: (row) => row.seed },
      { title: _("Wins"), value: (row) => row.wins, kind: "points" },
    ];
  }
  return [
    { title: _("Points"), value: (row) => score(row.points), kind: "points" },
    { title: _("Opp."), value: (row) => score(row.opponents) },
    { title: _("Beat"), value: (row) => score(row.beaten) },
  ];
}

/**
 * @param {Tournament} tournament
 * @param {Standing} row
 */
function details({ round, format }, row) {
  const record = _("%(wins)sW %(draws)sD %(losses)sL", { wins: row.wins + row.byes, draws: row.draws, losses: row.losses });
  const parts = [statusOf(row), round && format !== "knockout" && record, row.hero && heroTitle(row.hero)];
  return parts.filter(Boolean).join(" · ");
}

export class Standings {
  #pager;
  #organiser;

  /**
   * @param {Organiser} organiser
   * @param {() => void} redraw
   */
  constructor(organiser, redraw) {
    this.#pager = new Pager(PAGE_ROWS, redraw);
    this.#organiser = organiser;
  }

  /** @param {Tournament} tournament */
  view(tournament) {
    const { round, standings, format, status } = tournament;
    // Before the start the newest come first, so that each arrival is seen.
    const all = round ? standings : [...standings].sort((a, b) => b.entrant - a.entrant);
    const { shown, controls } = this.#pager.cut(all, (row) => [nameOf(row)]);
    const own = ownStanding(tournament);
    const pinned = own && !shown.includes(own) && !this.#pager.isSearching ? [own] : [];
    const columns = columnsOf(tournament);
    const title = !round ? _("Players") : status === "finished" ? _("Final standings") : _("Standings");
    const table = html`<table class="standings" aria-labelledby="standings-title">
      <thead class=${round || columns.length ? "" : "visually-hidden"}>
        <tr>
          ${round ? html`<th scope="col" class="rank" aria-label=${_("Rank")}>#</th>` : nothing}
          <th scope="col" class="who">${_("Player")}</th>
          ${columns.map((column) => html`<th scope="col">${column.title}</th>`)}
          ${tournament.prompt.includes("remove") ? html`<td></td>` : nothing}
        </tr>
      </thead>
      <tbody>
        ${repeat([...pinned, ...shown], (row) => row.entrant, (row) => this.#row(tournament, row, columns, pinned.includes(row)))}
      </tbody>
    </table>`;
    return html`<div class="section-head">
        <h2 id="standings-title">${title}</h2>
        <p class="muted fine">${playerCount(tournament.players)}</p>
      </div>
      ${controls} ${standings.length ? table : html`<p class="muted">${_("Nobody has entered yet.")}</p>`}
      ${round && format !== "knockout" ? tieBreaks() : nothing}`;
  }

  /**
   * @param {Tournament} tournament
   * @param {Standing} row
   * @param {Column[]} columns
   * @param {boolean} isPinned
   */
  #row(tournament, row, columns, isPinned) {
    const isOwn = row.entrant === tournament.you?.entrant;
    const label = _("Remove %(name)s", { name: nameOf(row) });
    const cross = html`<svg class="icon" aria-hidden="true"><use href="#icon-cross" /></svg>`;
    const remove = row.status === "removed" ? nothing : button(cross, () => this.#organiser.remove(row), "small quiet", label);
    return html`<tr class="${isOwn ? "mine" : ""} ${isPinned ? "pinned" : ""}" data-status=${row.status}>
      ${tournament.round ? html`<td class="rank">${row.rank}</td>` : nothing}
      <th scope="row" class="who">
        <div class="row">
          ${playerName(row)} ${row.won ? html`<span class="tag winner">${_("Winner")}</span>` : nothing}
          ${isOwn ? html`<span class="tag">${_("You")}</span>` : nothing}
          ${row.bot ? html`<span class="tag bot">${_("Bot")}</span>` : nothing}
        </div>
        <p class="muted fine">${details(tournament, row)}</p>
      </th>
      ${columns.map(({ value, kind }) => html`<td class=${kind ?? "muted"}>${value(row)}</td>`)}
      ${tournament.prompt.includes("remove") ? html`<td class="tool">${remove}</td>` : nothing}
    </tr>`;
  }
}

const tieBreaks = () =>
  html`<p class="muted fine">
    ${_("A win or a bye is 1 point, and a draw is ½. Of players with equal points, the one who met stronger opponents ranks higher: “Opp.” adds up the points of all their opponents. If that is equal too, “Beat” adds up the points of those they beat, and half the points of those they drew with.")}
  </p>`;
