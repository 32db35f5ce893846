const FIRST_MS = 400;
// Short, because the clock of a match runs from the moment that the server is back.
const LONGEST_MS = 4000;

/**
 * How long to wait before another try. It is random, so that clients do not return together.
 * @param {number} failures
 */
export function backoff(failures) {
  return Math.min(FIRST_MS * 2 ** failures, LONGEST_MS) * (0.25 + 0.75 * Math.random());
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
