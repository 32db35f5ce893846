/** Arrow keys move the focus over the board: along a row, or to the nearest place in the next. */

const ROWS = [".cards.far", ".cards.near", ".controls", ".side.near .skills"];
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function middle(element) {
  const { left, width } = element.getBoundingClientRect();
  return left + width / 2;
}

/** @param {HTMLElement} board */
export function allowArrowKeys(board) {
  board.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    const from = event.target;
    if (!step || event.altKey || event.metaKey || !(from instanceof HTMLButtonElement)) return;
    const rows = ROWS.map((row) =>
      [...(board.querySelector(row)?.querySelectorAll("button") ?? [])].filter(
        (button) => button.offsetParent,
      ),
    );
    const at = rows.findIndex((row) => row.includes(from));
    if (at < 0) return;
    event.preventDefault();
    const [across, down] = step;
    const row = rows[at + down] ?? [];
    /** @param {Element} button */
    const distance = (button) => Math.abs(middle(button) - middle(from));
    const next = across
      ? row.at((row.indexOf(from) + across) % row.length)
      : row.sort((a, b) => distance(a) - distance(b))[0];
    next?.focus();
  });
}
