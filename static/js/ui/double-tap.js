/**
 * The second tap of a double tap is meant for what the first one pressed, so a control that has
 * taken that place meanwhile does not get it. Nor does a control inside `data-once` get both.
 * Every other press counts at once, however soon it comes.
 *
 * @typedef {{control: Element | null, label: string, place: DOMRect, x: number, y: number,
 *   time: number}} Tap
 */

const CONTROLS = "button, a, summary, label";
const DOUBLE_TAP_MS = 500;
const FINGER_PX = 32;

/**
 * Neighbours that only touch do not overlap.
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

/**
 * @param {MouseEvent} click
 * @returns {Tap}
 */
function tapOf({ target, clientX: x, clientY: y, timeStamp: time }) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const place = control?.getBoundingClientRect() ?? new DOMRect(x, y);
  return { control, label: control?.textContent ?? "", place, x, y, time };
}

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isStray(first, { control, label, place }) {
  if (!control || !overlap(first.place, place)) return false;
  if (control.closest("[data-once]")) return true;
  const redrawn = !first.control?.isConnected && label === first.label;
  return control !== first.control && !redrawn;
}

export function ignoreStrayTaps() {
  /** @type {Tap | null} */
  let last = null;
  let byMouse = true;

  /** @param {MouseEvent} click */
  function judge(click) {
    if (!click.detail) return; // from the keyboard
    const [first, tap] = [last, tapOf(click)];
    if (first && tap.time - first.time < DOUBLE_TAP_MS && isStray(first, tap)) {
      // Browsers count a mouse's clicks, but not all of them count a finger's.
      const near = Math.hypot(tap.x - first.x, tap.y - first.y) < FINGER_PX;
      if (byMouse ? click.detail > 1 : near) {
        click.preventDefault();
        click.stopImmediatePropagation();
        return;
      }
    }
    last = tap;
  }

  const early = { capture: true };
  addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), early);
  addEventListener("click", judge, early);
}
