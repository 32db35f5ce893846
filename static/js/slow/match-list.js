/**
 * Draws the home page's lists of slow matches, and keeps their clocks going.
 *
 * @import {OwnMatch} from "../core/types.js"
 * @import {OwnMatches} from "./own-matches.js"
 */
import { _ } from "../core/i18n.js";
import { factsOf } from "../room/terms.js";
import { byId, el, fill, setText } from "../ui/dom.js";
import { DAY_MS, isNear, timeLeft } from "../ui/time-left.js";
import { headline, namesBySeat } from "../ui/words.js";
import { addressOf, isOwnTurn, opponentIn } from "./own-matches.js";

const TICK_MS = 10_000;

/**
 * @param {OwnMatch} match
 * @param {number} ageMs Of what the server said.
 */
function standing(match, ageMs) {
  const { result, players, seat, remaining_ms, options } = match;
  if (result) {
    const lost = result.winners.length === 1 && result.winners[0] !== seat;
    return { text: lost ? _("Lost") : headline(result, { names: namesBySeat(players), seat }), near: false };
  }
  const leftMs = Math.max(0, (remaining_ms ?? 0) - ageMs);
  const near = isOwnTurn(match) && isNear(leftMs, (options.turn_days ?? 0) * DAY_MS);
  return { text: _("%(time)s left", { time: timeLeft(leftMs) }), near };
}

class MatchList {
  /** @type {OwnMatch[]} */
  #matches = [];
  #readAt = 0;
  #unfolded = false;
  /** @type {Map<string, HTMLElement>} By match. Rows are kept, so that none loses the focus or a press. */
  #rows = new Map();
  #element;
  #few;

  /**
   * @param {string} id
   * @param {number} few How many are shown until the player asks for all.
   */
  constructor(id, few) {
    this.#element = byId(id);
    this.#few = few;
    this.#part("button").addEventListener("click", () => {
      this.#unfolded = !this.#unfolded;
      this.#draw();
      if (this.#unfolded) this.#part("ul").querySelectorAll("a")[few]?.focus();
      else this.#part("button").scrollIntoView({ block: "nearest" });
    });
    setInterval(() => this.#draw(), TICK_MS);
  }

  /** @param {OwnMatch[]} matches */
  show(matches) {
    this.#matches = matches;
    this.#readAt = performance.now();
    this.#draw();
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#element.querySelector(selector));
  }

  #draw() {
    const count = this.#matches.length;
    const shown = this.#unfolded ? this.#matches : this.#matches.slice(0, this.#few);
    this.#rows = new Map(shown.map((match) => [match.match, this.#row(match)]));
    const [list, rows] = [this.#part("ul"), [...this.#rows.values()]];
    for (const old of list.querySelectorAll("li")) if (!rows.includes(old)) old.remove();
    rows.forEach((row, index) => list.children[index] === row || list.insertBefore(row, list.children[index] ?? null));
    this.#element.hidden = !count;
    setText(this.#part(".count"), `(${count})`);
    this.#part("button").hidden = count <= this.#few;
    setText(this.#part("button"), this.#unfolded ? _("Show fewer") : _("Show all %(count)s", { count }));
  }

  /** @param {OwnMatch} match */
  #row(match) {
    const row = this.#rows.get(match.match) ?? el("li", {}, el("a", { href: addressOf(match) }));
    const link = /** @type {HTMLElement} */ (row.firstElementChild);
    const { text, near } = standing(match, performance.now() - this.#readAt);
    const game = [_(factsOf(match.game).title), match.options.rated && _("Rated")].filter(Boolean).join(" · ");
    const words = [opponentIn(match), game, text, near ? _("Move soon!") : ""];
    link.classList.toggle("near", near);
    if (link.textContent === words.join("")) return row;
    fill(
      link,
      el("strong", { class: "name" }, words[0]),
      el("span", { class: "name muted fine" }, words[1]),
      el("span", {}, words[2]),
      el("span", { class: "fine" }, words[3]),
    );
    return row;
  }
}

const few = matchMedia("(min-width: 50rem)").matches ? 6 : 4;
const ownTurns = new MatchList("own-turns", few);
const results = new MatchList("own-results", few / 2);
const theirTurns = new MatchList("their-turns", few / 2);

/** @param {OwnMatches} lists Of slow matches. */
export function showMatches({ matches, finished }) {
  ownTurns.show(matches.filter(isOwnTurn));
  results.show(finished);
  theirTurns.show(matches.filter((match) => !isOwnTurn(match)));
}
