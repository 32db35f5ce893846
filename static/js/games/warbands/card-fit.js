/** Scales a card's lettering to its width, as container queries would, and shrinks long texts. */

const STEP = 0.92;
const MOST_STEPS = 14;
/** A long word is made smaller this many times before it is broken. */
const STEPS_UNBROKEN = 7;

const observer = new ResizeObserver((entries) => {
  /** @type {HTMLElement[]} */
  let boxes = [];
  for (const { target, contentRect } of entries) {
    if (!contentRect.width || !(target instanceof HTMLElement)) continue;
    target.style.fontSize = `${contentRect.width / 10}px`;
    boxes.push(.../** @type {NodeListOf<HTMLElement>} */ (target.querySelectorAll(".wb-fitted")));
  }
  // All are written and then all are read, so a hundred cards cost one layout a step.
  for (let step = 0; boxes.length && step <= MOST_STEPS; step++) {
    for (const box of boxes) {
      box.style.setProperty("--fit", `${STEP ** step}`);
      box.classList.toggle("broken", step > STEPS_UNBROKEN);
    }
    boxes = boxes.filter(overflows);
  }
});

/** @param {HTMLElement} box */
function overflows(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  return text.offsetHeight > box.clientHeight || text.scrollWidth > text.clientWidth;
}

/** @param {HTMLElement} card One em becomes a tenth of its width. */
export function fitToWidth(card) {
  observer.observe(card);
}
