/**
 * The chance of winning after each move. It is also a slider, which leads to any move.
 *
 * @import {Mistake} from "./mistakes.js"
 * @import {Reader} from "./words.js"
 */
import { html, render } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { percent, whoseChance } from "./words.js";

// A press this near a mistake, in pixels, means the mistake.
const REACH = 8;

/**
 * @param {number[]} chances
 * @param {Reader} reader
 */
function inWords(chances, reader) {
  const [high, low] = [Math.max(...chances), Math.min(...chances)];
  return _(
    "%(subject)s: %(start)s at the start, highest at move %(best)s (%(high)s), lowest at move %(worst)s (%(low)s), and %(end)s at the end.",
    {
      subject: whoseChance(reader),
      start: percent(chances[0]),
      best: chances.indexOf(high),
      high: percent(high),
      worst: chances.indexOf(low),
      low: percent(low),
      end: percent(chances[chances.length - 1]),
    },
  );
}

/**
 * @param {HTMLElement} place
 * @param {{chances: number[], mistakes: Mistake[], reader: Reader}} review Chances are by ply, in points.
 * @param {(ply: number) => void} goTo
 * @returns {(ply: number) => void} Draws it, with that move as the current one.
 */
export function createChart(place, { chances, mistakes, reader }, goTo) {
  const last = chances.length - 1;
  /** @param {number} ply */
  const x = (ply) => (100 * ply) / last;
  /** @param {number} ply */
  const at = (ply) => `left: ${x(ply)}%; top: ${100 - chances[ply]}%`;
  const line = `M${chances.map((chance, ply) => `${x(ply)} ${100 - chance}`).join("L")}`;
  const area = `${line}V50H0z`;
  const description = inWords(chances, reader);
  let current = 0;

  /** @param {PointerEvent} event */
  function seek({ type, currentTarget, pointerId, clientX, button }) {
    const plot = /** @type {HTMLElement} */ (currentTarget);
    const isPress = type === "pointerdown" && !button;
    if (isPress) plot.setPointerCapture(pointerId);
    if (!plot.hasPointerCapture(pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    const aimed = (last * (clientX - left)) / width;
    const [nearest] = mistakes.map(({ ply }) => ply - 1).sort((a, b) => Math.abs(a - aimed) - Math.abs(b - aimed));
    const isNear = isPress && (Math.abs(nearest - aimed) * width) / last <= REACH;
    const ply = isNear ? nearest : Math.round(aimed);
    if (isPress || ply !== current) goTo(ply);
  }

  /** @param {KeyboardEvent} event The other keys of a slider work on the whole page. */
  function step(event) {
    const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (!steps) return;
    event.preventDefault();
    goTo(current + steps);
  }

  const picture = html`<svg class="ahead" viewBox="0 0 100 50" preserveAspectRatio="none"><path d=${area} /></svg>
    <svg class="behind" viewBox="0 50 100 50" preserveAspectRatio="none"><path d=${area} /></svg>
    <svg class="curve" viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${line} /></svg>
    ${mistakes.map(({ ply, seat }) => html`<i class=${seat === reader.side ? "review-mark own" : "review-mark"} .style=${at(ply - 1)}></i>`)}`;

  return (ply) => {
    current = ply;
    const value = _("Move %(number)s: %(chance)s", { number: ply, chance: percent(chances[ply]) });
    render(
      html`<div class="scale" aria-hidden="true">${[100, 50, 0].map((tick) => html`<span>${percent(tick)}</span>`)}</div>
        <div class="review-plot" role="slider" tabindex="0" aria-label=${whoseChance(reader)} aria-describedby="chart-words"
          aria-valuemin="0" aria-valuemax=${last} aria-valuenow=${ply} aria-valuetext=${value}
          @pointerdown=${seek} @pointermove=${seek} @keydown=${step}>
          ${picture}<i class="cursor" .style=${`left: ${x(ply)}%`}></i><i class="dot" .style=${at(ply)}></i>
        </div>
        <p id="chart-words" class="visually-hidden">${description}</p>`,
      place,
    );
  };
}
