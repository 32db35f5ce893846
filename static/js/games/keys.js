/**
 * Arrow keys move the focus over the board: along a row, or to the nearest place in the next.
 * From anywhere else on the page, the first of them brings the focus to the board.
 *
 * @typedef {object} Grid
 * @property {() => HTMLElement[][]} rows
 * @property {() => HTMLElement | undefined} start
 */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// In these the arrows move a cursor or scroll, or the player is busy with something else.
const ELSEWHERE = "input, textarea, select, details[open], .log, .chat, [data-part='dock']";

/** A page has one board at a time. */
let listening = new AbortController();

/**
 * Those that are on show, and that Tab would reach.
 * @param {Element | null} part
 */
export const buttonsIn = (part) =>
  [...(part?.querySelectorAll("button") ?? [])].filter(
    (button) => button.offsetParent && button.tabIndex >= 0,
  );

/** @param {Element} element */
function middle(element) {
  const { left, width } = element.getBoundingClientRect();
  return left + width / 2;
}

/**
 * @param {Grid} grid
 * @param {HTMLElement} from
 * @param {[number, number]} step
 */
function destination(grid, from, [across, down]) {
  const rows = grid.rows();
  const at = rows.findIndex((row) => row.includes(from));
  if (at < 0) return grid.start();
  const row = rows[at + down] ?? [];
  if (across) return row.at((row.indexOf(from) + across) % row.length);
  /** @param {Element} button */
  const distance = (button) => Math.abs(middle(button) - middle(from));
  return row.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}

/**
 * @param {HTMLElement} board
 * @param {Grid} grid
 */
export function allowArrowKeys(board, grid) {
  /** @param {KeyboardEvent} event */
  function move(event) {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    const step = STEPS[key];
    if (!step || altKey || ctrlKey || metaKey || shiftKey || !board.offsetParent) return;
    if (!(target instanceof HTMLElement) || target.closest(ELSEWHERE)) return;
    const next = !document.querySelector("dialog[open]") && destination(grid, target, step);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  listening.abort();
  listening = new AbortController();
  document.addEventListener("keydown", move, { signal: listening.signal });
}
