/**
 * Points out who acts in a step, and what it does to whom. With reduced motion the same marks
 * stand still.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @typedef {(spot: string) => HTMLElement | undefined} ButtonAt
 */
import { el, icon } from "../../ui/dom.js";
import { stillness, towards } from "../../ui/motion.js";
import { signed } from "../../ui/words.js";
import { skillSpot, spotOf } from "./view.js";

const NUMBER_MS = 1100;

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {number} duration
 */
function move(element, keyframes, duration) {
  if (!stillness.matches) element.animate(keyframes, { duration, easing: "ease-out" });
}

/**
 * @param {HTMLElement} button
 * @param {"good" | "bad"} tone
 * @param {string | Node} content
 */
function pop(button, tone, content) {
  button.querySelector(".wb-pop")?.remove();
  const mark = el("span", { class: "wb-pop", "data-tone": tone, "aria-hidden": "true" }, content);
  button.append(mark);
  move(mark, { scale: [0.3, 1.3, 1] }, 250);
  setTimeout(() => mark.remove(), NUMBER_MS);
}

/** @param {GameEvent} event */
function actorIn({ type, seat, skill, attacker, id, creature }) {
  if (type === "use_skill") return skillSpot(seat, skill);
  return spotOf(attacker ?? id ?? creature?.id ?? (type === "play_card" ? seat : -1));
}

/**
 * Before the fields are drawn again, leaves a fading picture of each creature that goes.
 * @param {GameEvent[]} events
 * @param {ButtonAt} buttonAt
 * @param {HTMLElement} board
 */
export function showDepartures(events, buttonAt, board) {
  if (stillness.matches) return;
  for (const { type, id } of events) {
    const button = ["death", "discard", "return_to_hand"].includes(type) && buttonAt(spotOf(id));
    if (!button) continue;
    const [box, frame] = [button.getBoundingClientRect(), board.getBoundingClientRect()];
    const ghost = el("div", { class: "wb-ghost", inert: "" }, button.firstChild?.cloneNode(true));
    Object.assign(ghost.style, {
      left: `${box.left - frame.left}px`,
      top: `${box.top - frame.top}px`,
      width: `${box.width}px`,
    });
    board.append(ghost);
    ghost.animate({ opacity: [1, 0], scale: [1, 0.6], rotate: ["0deg", "10deg"] }, 450).onfinish = () =>
      ghost.remove();
  }
}

/**
 * @param {GameEvent[]} events
 * @param {ButtonAt} buttonAt
 * @param {HTMLElement} board
 * @param {number} ms
 */
export function showStep(events, buttonAt, board, ms) {
  for (const marked of board.querySelectorAll("[data-role]")) marked.removeAttribute("data-role");
  for (const event of events) {
    const { type, amount, attack, life } = event;
    const actor = buttonAt(actorIn(event));
    const target = buttonAt(spotOf(event.target));
    if (target) target.dataset.role = "target";
    if (!actor) continue;
    actor.dataset.role = type === "damage" ? "target" : "actor";
    if (type === "attack" && target) move(actor, { translate: ["0 0", towards(actor, target, 0.75), "0 0"] }, ms * 1.4);
    if (type === "ability") move(actor, { scale: [1, 1.18, 1] }, ms);
    if (["play_card", "summon", "take_control", "draw"].includes(type)) move(actor, { scale: [1.3, 1] }, 250);
    if (type === "damage") move(actor, { rotate: ["0deg", "-5deg", "4deg", "0deg"] }, 250);
    if (type === "damage") pop(actor, "bad", signed(-amount));
    if (type === "heal") pop(actor, "good", signed(amount));
    if (type === "shield_lost") pop(actor, "bad", icon("shield"));
    if (type === "give" && (attack || life)) {
      pop(actor, attack + life < 0 ? "bad" : "good", `${signed(attack)}/${signed(life)}`);
    }
  }
}
