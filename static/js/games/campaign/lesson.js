/**
 * A level's goal, the turns that are left, and its hint, on any board.
 *
 * @import {Action} from "../../core/types.js"
 * @typedef {{number: number, title: string, goal: string, turns_left: number | null,
 *   hint: {text: string, action: Action | null} | null}} Level
 */
import { _, ngettext } from "../../core/i18n.js";
import { setText } from "../../ui/dom.js";

/**
 * @param {(name: string) => HTMLElement} part
 * @param {Level} level
 * @param {boolean} withHint Only somebody who may move is given one.
 */
export function drawLesson(part, { number, title, goal, turns_left: left, hint }, withHint) {
  part("lesson").hidden = false;
  setText(part("level"), _("Level %(number)s: %(title)s", { number, title: _(title) }));
  setText(part("goal"), _(goal));
  const turns = part("turns-left");
  turns.hidden = left === null;
  setText(turns, ngettext("%(count)s turn left", "%(count)s turns left", left ?? 0));
  turns.classList.toggle("last", left === 1);
  setText(part("hint"), withHint && hint ? _(hint.text) : "");
  part("hint").classList.toggle("general", !hint?.action);
}

/**
 * @template {{action: Action}} Choice
 * @param {Choice[]} choices
 * @param {Level} [level]
 */
export function hintedChoice(choices, level) {
  const wanted = Object.entries(level?.hint?.action ?? {});
  if (!wanted.length) return undefined;
  return choices.find(({ action }) =>
    wanted.every(([field, value]) => JSON.stringify(action[field]) === JSON.stringify(value)),
  );
}
