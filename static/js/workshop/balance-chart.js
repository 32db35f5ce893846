/**
 * A balance report's charts. Each is a table, so a screen reader gets the same figures.
 *
 * @import {CardLink, Findings, Interval, Verdict} from "./balance-words.js"
 * @typedef {{key: string, label: unknown, interval: Interval | null, verdict: Verdict}} Row
 * @typedef {{id: string, headings: [string, string], centre: number, format: (value: number) => string}} Axis
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { signed } from "../ui/words.js";
import { VERDICTS, percent } from "./balance-words.js";

/** @param {number} effect */
function points(effect) {
  const whole = Math.round(100 * effect);
  return whole ? signed(whole) : "0";
}

/**
 * @param {Findings} findings
 * @param {CardLink} link
 */
export function charts({ cards, heroes, first_seat: seat, early_cards: count }, link) {
  const cardRows = cards.map(({ name, effect, verdict }) => ({ key: name, label: link(name), interval: effect, verdict }));
  const sideRows = [
    { key: "", label: _("First player"), interval: seat.wins, verdict: seat.verdict },
    ...heroes.map(({ name, wins, verdict }) => ({ key: name, label: html`<bdi>${name}</bdi>`, interval: wins, verdict })),
  ];
  return html`<section class="panel stack">
      <h2 id="side-chart">${_("Who wins")}</h2>
      ${chart(sideRows, { id: "side-chart", headings: [_("Side"), _("Wins")], centre: 0.5, format: percent })}
    </section>
    <section class="panel stack">
      <h2 id="card-chart">${_("Each card’s effect")}</h2>
      <p class="muted fine">
        ${_("At +5, a player who has the card among their first %(count)s wins 5 more matches in 100 than with an ordinary card. The true figure is very likely on the line.", { count })}
        ${_("A card is marked if it is above +8 or below −4, and its line does not reach 0.")}
        ${_("Skills count towards their heroes, and tokens towards what summons them.")}
      </p>
      ${chart(cardRows, { id: "card-chart", headings: [_("Card"), _("Effect")], centre: 0, format: points })}
    </section>`;
}

/**
 * @param {Row[]} rows
 * @param {Axis} axis
 */
function chart(rows, { id, headings, centre, format }) {
  const ends = rows.flatMap(({ interval }) => (interval ? [interval.low, interval.high] : []));
  const reach = Math.ceil(10 * Math.max(0.1, ...ends.map((end) => Math.abs(end - centre)))) / 10;
  /** @param {number} value */
  const at = (value) => `${50 + (50 * (value - centre)) / reach}%`;

  /** @param {Row} row */
  function draw({ label, interval, verdict }) {
    const range = interval && _("%(low)s to %(high)s", { low: format(interval.low), high: format(interval.high) });
    // A style attribute would break the site's content security policy; the property does not.
    const style = interval && `--low: ${at(interval.low)}; --value: ${at(interval.value)}; --high: ${at(interval.high)}`;
    return html`<tr class=${verdict}>
      <th scope="row">${label}</th>
      <td class="plot">${style ? html`<i .style=${style}></i>` : nothing}<span class="visually-hidden">${VERDICTS[verdict]}</span></td>
      <td>${interval ? html`<b>${format(interval.value)}</b> <small>${range}</small>` : "?"}</td>
    </tr>`;
  }

  const scale = [centre - reach, centre, centre + reach].map((value) => html`<span>${format(value)}</span>`);
  return html`<table class="balance-chart" aria-labelledby=${id}>
    <thead>
      <tr>
        <th scope="col">${headings[0]}</th>
        <th scope="col"><span class="visually-hidden">${_("Verdict")}</span><span class="scale" aria-hidden="true">${scale}</span></th>
        <th scope="col">${headings[1]}</th>
      </tr>
    </thead>
    <tbody>${repeat(rows, ({ key }) => key, draw)}</tbody>
  </table>`;
}
