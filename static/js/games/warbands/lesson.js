/**
 * A teaching level: its goal, its hint, and a pointer at the next thing to press.
 *
 * @import {Selection} from "./selection.js"
 */
import { drawLesson, hintedChoice } from "../campaign/lesson.js";
import { TABLE, sourceOf, spotOf, targetOf } from "./view.js";

/**
 * @param {Selection} selection
 * @param {string | null} pointed The spot under the mouse or the keyboard's focus.
 * @returns {{spot?: string, part?: string}}
 */
function nextPress({ scene, prompt, seat, chosen, aimed, marked }, pointed) {
  const action = hintedChoice(prompt.map((each) => ({ action: each })), scene.view.level)?.action;
  if (!action) return {};
  if (action.type === "mulligan") {
    const wanted = action.cards.map(spotOf);
    const spot = [...marked, ...wanted].find((each) => marked.has(each) !== wanted.includes(each));
    return spot ? { spot } : { part: "confirm" };
  }
  const [source, target] = [sourceOf(action, seat), targetOf(action)];
  if (!source) return { part: "end" };
  if (source !== chosen) return { spot: source };
  // A mouse or a key that is on the target takes it with one press. A finger has only aimed.
  const isAimed = target === TABLE || (target === aimed && target !== pointed);
  return isAimed ? { part: "confirm" } : { spot: target };
}

/**
 * @param {HTMLElement} board
 * @param {Selection | null} selection Null while there is nothing to point at.
 * @param {string | null} pointed
 */
function drawPointer(board, selection, pointed) {
  const { spot, part } = selection ? nextPress(selection, pointed) : {};
  for (const button of board.querySelectorAll("button")) {
    const { dataset, classList } = button;
    const isNext = spot ? dataset.spot === spot : Boolean(part) && dataset.part === part;
    if (isNext) button.setAttribute("aria-describedby", "wb-hint");
    else if (button.getAttribute("aria-describedby") === "wb-hint") button.removeAttribute("aria-describedby");
    classList.toggle("hinted", isNext);
  }
}

/**
 * @param {{element: HTMLElement, part: (name: string) => HTMLElement, isPlayingOut: boolean}} board
 * @param {Selection} selection
 * @param {string | null} pointed
 */
export function drawLevel(board, selection, pointed) {
  const { scene, prompt, chosen, seat, ready, isMulligan } = selection;
  const { level } = scene.view;
  if (!level) return;
  // A hint speaks of the board as it stands once everything has been played out.
  const hint = prompt.length && !board.isPlayingOut ? level.hint : null;
  drawLesson((name) => board.part(name), level, Boolean(hint));
  drawPointer(board.element, hint && selection, pointed);
  const isFollowed = chosen === null || isMulligan || (hint?.action && chosen === sourceOf(hint.action, seat));
  // A piece that can do nothing says why, and the hint stays to show the way on.
  const isUseless = chosen !== null && !isMulligan && !selection.open.length;
  const { classList } = board.element;
  classList.add("with-lesson");
  classList.toggle("wb-teaching", Boolean(hint && (isFollowed || isUseless)));
  classList.toggle("wb-advised", isUseless || Boolean(ready && chosen && !isMulligan));
  classList.toggle("wb-foreseen", Boolean(selection.forecastOf(ready)?.changes.length));
}
