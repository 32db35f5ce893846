/**
 * A rating after each match. The line stretches to its box; the labels are HTML, so they do not.
 *
 * @typedef {{time: string, rating: number}} Point
 */
import { _, locale } from "../core/i18n.js";
import { el } from "../ui/dom.js";
import { dateAndTime } from "../ui/words.js";

const STEPS = [10, 25, 50, 100, 250, 500, 1000];
const MOST_BANDS = 4;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Round numbers that enclose the ratings, highest first.
 * @param {number} low
 * @param {number} high
 */
function ticksAround(low, high) {
  const step = STEPS.find((size) => high - low <= size * (MOST_BANDS - 1)) ?? high - low;
  const top = Math.floor(high / step) + 1;
  const length = top - Math.ceil(low / step) + 2;
  return Array.from({ length }, (blank, index) => (top - index) * step);
}

/** @param {Point} point */
const day = ({ time }) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });

/** @param {Point[]} points Two or more, oldest first. */
export function ratingChart(points) {
  const ratings = points.map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const ticks = ticksAround(low, high);
  const last = points.length - 1;
  /** @param {number} rating */
  const y = (rating) => (100 * (ticks[0] - rating)) / (ticks[0] - ticks[ticks.length - 1]);
  /** @param {number} index */
  const spot = (index) => `${(100 * index) / last} ${y(ratings[index])}`;
  const line = `M${ratings.map((rating, index) => spot(index)).join("L")}`;
  const summary = _("Last %(matches)s rated matches: lowest %(low)s, highest %(high)s", {
    matches: points.length,
    low,
    high,
  });

  const dot = svg("path", { class: "chart-dot" });
  const caption = el("figcaption", { class: "muted fine" });
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": summary },
    svg("path", { class: "chart-grid", d: ticks.map((tick) => `M0 ${y(tick)}H100`).join("") }),
    svg("path", { class: "chart-area", d: `${line}V100H0z` }),
    svg("path", { class: "chart-line", d: line }),
    dot,
  );

  /** @param {number | null} index */
  function pointAt(index) {
    dot.setAttribute("d", `M${spot(index ?? last)}h0`);
    caption.textContent =
      index === null ? summary : `${ratings[index]} · ${dateAndTime(points[index].time)}`;
  }
  plot.addEventListener("pointermove", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    pointAt(Math.max(0, Math.min(last, Math.round((last * (clientX - left)) / width))));
  });
  plot.addEventListener("pointerleave", () => pointAt(null));
  pointAt(null);

  /** @type {(kind: string, labels: string[]) => HTMLElement} */
  const axis = (kind, labels) =>
    el("div", { class: kind, "aria-hidden": "true" }, ...labels.map((t) => el("span", {}, t)));
  const days = axis("chart-days", [day(points[0]), day(points[last])]);
  const scale = axis("chart-ticks", ticks.map(String));
  return el("figure", { class: "chart" }, scale, plot, days, caption);
}
