/**
 * A knockout's bracket. A large one is drawn a section at a time: eight boards of one round, and
 * the boards that they lead to.
 *
 * @import {View} from "./board.js"
 * @import {Tournament} from "./shapes.js"
 * @typedef {{round: number, first: number, size: number}} Section `first` is a board's number.
 */
import { html } from "../../vendor/lit-html/lit-html.js";
import { board, side } from "./board.js";
import { winnerOf } from "./next.js";
import { roundName } from "./words.js";

const SECTION_BOARDS = 8;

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
 * @returns {Section[]}
 */
export function sections({ planned_rounds }, round) {
  const boards = 2 ** ((planned_rounds ?? 1) - round);
  const size = Math.min(boards, SECTION_BOARDS);
  return indices(boards / size).map((index) => ({ round, first: index * size + 1, size }));
}

/**
 * @param {Tournament} tournament
 * @param {number} round
 * @param {number} number
 */
const pairingAt = ({ rounds }, round, number) => rounds[round - 1]?.pairings.find((each) => each.number === number);

/**
 * @param {Tournament} tournament
 * @param {Section} section
 */
export const pairingsIn = (tournament, { round, first, size }) =>
  indices(size).flatMap((index) => pairingAt(tournament, round, first + index) ?? []);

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
export function bracket(view, { round, first, size }) {
  const columns = indices(Math.log2(size) + 1).map((depth) => {
    const numbers = indices(size >> depth).map((index) => ((first - 1) >> depth) + 1 + index);
    return html`<div class="bracket-round">
      <h3 class="eyebrow">${roundName(view.tournament, round + depth)}</h3>
      <ol>${numbers.map((number) => html`<li>${place(view, round + depth, number)}</li>`)}</ol>
    </div>`;
  });
  return html`<div class="bracket">${columns}</div>`;
}
