/**
 * A knockout's bracket. A large one is drawn a section at a time: a few boards of one round, and
 * the boards that they lead to.
 *
 * @import {View} from "./board.js"
 * @import {Tournament} from "./shapes.js"
 * @typedef {{round: number, first: number, size: number}} Section `first` is a board's number.
 */
import { html } from "../../vendor/lit-html/lit-html.js";
import { board, side } from "./board.js";
import { winnerOf } from "./outcome.js";
import { roundName } from "./words.js";

/** @param {number} length */
const indices = (length) => [...Array(length).keys()];

/**
 * The round to begin with, so that the latest is in sight and the final is the last column.
 * @param {Tournament} tournament
 * @param {number} columns
 */
export const leftmostRound = ({ round, planned_rounds }, columns) =>
  Math.max(1, Math.min(round, (planned_rounds ?? 1) - columns + 1));

/**
 * @param {Tournament} tournament
 * @param {number} round
 * @param {number} most How many boards a section begins with: a power of two.
 * @returns {Section[]}
 */
export function sections({ planned_rounds }, round, most) {
  const boards = 2 ** ((planned_rounds ?? 1) - round);
  const size = Math.min(boards, most);
  return indices(boards / size).map((index) => ({ round, first: index * size + 1, size }));
}

/**
 * @param {Tournament} tournament
 * @param {number} round
 * @param {number} number
 */
const pairingAt = ({ rounds }, round, number) => rounds[round - 1]?.pairings.find((each) => each.number === number);

/** @param {Section} section */
const columnsOf = ({ round, first, size }) =>
  indices(Math.log2(size) + 1).map((depth) => ({
    round: round + depth,
    numbers: indices(size >> depth).map((index) => ((first - 1) >> depth) + 1 + index),
  }));

/**
 * @param {Tournament} tournament
 * @param {Section} section
 */
export const pairingsIn = (tournament, section) =>
  columnsOf(section).flatMap(({ round, numbers }) => numbers.flatMap((number) => pairingAt(tournament, round, number) ?? []));

/**
 * A board that is not paired yet shows who is through to it.
 * @param {View} view
 * @param {number} round
 * @param {number} number
 */
function place(view, round, number) {
  const pairing = pairingAt(view.tournament, round, number);
  if (pairing) return board(view, pairing);
  const feeders = [2 * number - 1, 2 * number].map((each) => pairingAt(view.tournament, round - 1, each));
  return html`<div class="pairing to-come">${feeders.map((each) => side(view, each && winnerOf(each)))}</div>`;
}

/**
 * @param {View} view
 * @param {Section} section
 */
export function bracket(view, section) {
  const columns = columnsOf(section).map(
    ({ round, numbers }) =>
      html`<div class="bracket-round">
        <h3 class="eyebrow">${roundName(view.tournament, round)}</h3>
        <ol>${numbers.map((number) => html`<li>${place(view, round, number)}</li>`)}</ol>
      </div>`,
  );
  return html`<div class="bracket">${columns}</div>`;
}
