/**
 * Draws the played move and the better one over a board, and follows the board as it changes.
 *
 * @import {Board} from "../games/catalog.js"
 * @import {Places} from "./mistakes.js"
 * @typedef {Places & {kind: "played" | "better"}} Drawing
 * @typedef {{x: number, y: number, width: number, height: number}} Box Round its centre.
 */
import { html, nothing, render, svg } from "../../vendor/lit-html/lit-html.js";
import { el } from "../ui/dom.js";
import { sign } from "./words.js";

// In pixels. The two moves differ in each, so that neither hides the other on the same card.
const LOOKS = { played: { margin: 1, bend: 0.22, head: 13 }, better: { margin: 4, bend: 0.06, head: 18 } };
// Roughly where the fields meet, as a share of the height: the controls are below them.
const MIDDLE = 0.38;

/**
 * The point inside a box, near its edge, that faces another point.
 * @param {Box} box
 * @param {{x: number, y: number}} other
 */
function facing({ x, y, width, height }, other) {
  const [dx, dy] = [other.x - x, other.y - y];
  const part = 0.35 * Math.min(width / Math.abs(dx), height / Math.abs(dy), 1);
  return { x: x + dx * part, y: y + dy * part };
}

/**
 * @param {Box} from
 * @param {Box} to
 * @param {{bend: number, head: number}} look
 * @param {number} middle The height between the two fields, which it bends towards.
 */
function arrow(from, to, { bend, head }, middle) {
  const half = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const curve = (to.x - from.x) * (half.y - middle) < 0 ? -bend : bend;
  const via = { x: half.x + (to.y - from.y) * curve, y: half.y - (to.x - from.x) * curve };
  const [start, tip] = [facing(from, via), facing(to, via)];
  const angle = Math.atan2(tip.y - via.y, tip.x - via.x);
  const neck = { x: tip.x - head * Math.cos(angle), y: tip.y - head * Math.sin(angle) };
  const shaft = `M${start.x} ${start.y}Q${via.x} ${via.y} ${neck.x} ${neck.y}`;
  const turned = `translate(${neck.x} ${neck.y}) rotate(${(angle * 180) / Math.PI})`;
  return svg`<path class="halo" d=${shaft} />
    <path class="head" d="M0 ${-head * 0.6}L${head} 0L0 ${head * 0.6}z" transform=${turned} />
    <path class="shaft" d=${shaft} />`;
}

/**
 * @param {Box} box
 * @param {number} margin
 */
const ring = ({ x, y, width, height }, margin) =>
  ["ring-halo", "ring"].map(
    (kind) => svg`<rect class=${kind} x=${x - width / 2 - margin} y=${y - height / 2 - margin}
      width=${width + 2 * margin} height=${height + 2 * margin} rx="8" />`,
  );

export class Arrows {
  #layer = el("div", { class: "review-arrows", "aria-hidden": "true" });
  /** @type {Board | null} */
  #board = null;
  /** @type {() => Drawing[]} */
  #find = () => [];
  #resizes = new ResizeObserver(() => this.#draw());
  // Warbands draws its cards once their set has come, and then plays a move out in steps.
  #changes = new MutationObserver(() => this.#draw());

  /**
   * @param {Board} board
   * @param {() => Drawing[]} find
   */
  show(board, find) {
    this.#find = find;
    if (board !== this.#board) {
      this.#board = board;
      board.element.after(this.#layer);
      for (const observer of [this.#resizes, this.#changes]) observer.disconnect();
      this.#resizes.observe(board.element);
      this.#changes.observe(board.element, { subtree: true, childList: true, attributeFilter: ["class"] });
    }
    this.#draw();
  }

  #draw() {
    const drawings = this.#board?.isPlayingOut ? [] : this.#find();
    render(drawings.map((drawing) => this.#move(drawing)), this.#layer);
  }

  /**
   * @param {Element | null | undefined} element
   * @returns {Box | null}
   */
  #boxOf(element) {
    if (!element) return null;
    const origin = this.#layer.getBoundingClientRect();
    const { left, top, width, height } = element.getBoundingClientRect();
    if (!width) return null;
    return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, width, height };
  }

  /** @param {Drawing} drawing */
  #move({ kind, ...places }) {
    // Labels on two cards of one hand would cover each other.
    const label = kind === "played" && places.from ? undefined : places.label;
    const [from, to, look] = [this.#boxOf(places.from), this.#boxOf(places.to), LOOKS[kind]];
    /** @type {(x: number, y: number) => unknown} */
    const badge = (x, y) =>
      html`<span class=${label ? "badge with-label" : "badge"} .style=${`--x: ${x}px; top: ${y}px`}>
        ${sign(kind)}${label}
      </span>`;
    const middle = this.#layer.clientHeight * MIDDLE;
    /** @param {Box} box */
    const innerEdge = ({ y, height }) => y + Math.sign(middle - y) * (height / 2 + 8);
    if (!from) return to ? html`<div class=${kind}>${badge(to.x, innerEdge(to))}</div>` : nothing;
    const corner = from.x + (kind === "better" ? from.width : -from.width) / 2;
    return html`<div class=${kind}>
      <svg>${ring(from, look.margin)}${to ? [ring(to, look.margin), arrow(from, to, look, middle)] : nothing}</svg>
      ${label ? badge(from.x, innerEdge(from)) : badge(corner, from.y - from.height / 2)}
    </div>`;
  }
}
