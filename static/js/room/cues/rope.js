/** The rope that burns down through the last seconds of a turn. */
import { byId } from "../../ui/dom.js";

const LONGEST_MS = 10_000;

/**
 * How long it burns.
 * @param {number} turnMs
 */
export const ropeMs = (turnMs) => Math.min(LONGEST_MS, turnMs / 2);

/**
 * @param {number | null} share How much of it is left. Null takes it away.
 * @param {boolean} [mine]
 */
export function drawRope(share, mine = false) {
  const rope = byId("rope");
  rope.hidden = share === null;
  rope.classList.toggle("mine", mine);
  rope.style.setProperty("--left", `${share ?? 1}`);
}
