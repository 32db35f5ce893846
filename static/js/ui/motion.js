/** What every animation needs. */

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The `translate` that puts `element` over `other`, or part of the way there.
 * @param {Element} element
 * @param {Element} other
 */
export function towards(element, other, part = 1) {
  const [from, to] = [element, other].map((each) => each.getBoundingClientRect());
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  return `${x * part}px ${y * part}px`;
}
