/**
 * The button on a profile or a player's card that takes the next step in a friendship.
 *
 * @import {Somebody} from "./relations.js"
 */
import { isBlocked, onBlocks } from "../core/blocks.js";
import { _ } from "../core/i18n.js";
import { isSomebodyElse } from "../ui/conduct.js";
import { el, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import {
  addFriend,
  dropRequest,
  loadRelations,
  onRelations,
  relations,
  relationsTrouble,
  removeFriend,
  statusOf,
} from "./relations.js";

const STEPS = {
  none: { text: _("Add friend"), take: addFriend },
  asking: { text: _("Accept friend request"), take: addFriend },
  asked: { text: _("Withdraw friend request"), take: dropRequest },
  friend: { text: _("Remove friend"), take: removeFriend },
};
/** @type {WeakMap<HTMLElement, Somebody>} */
const buttons = new WeakMap();

/** @param {Somebody} other */
const nextStep = (other) => STEPS[statusOf(other) ?? "none"];

/** @param {HTMLElement} button */
function draw(button) {
  const other = buttons.get(button);
  if (!other) return;
  const person = { username: other.username, user_id: other.id };
  // After a failure it offers to add them, which does no harm twice.
  const isLoading = !relations() && !relationsTrouble();
  button.hidden = isLoading || !isSomebodyElse(person) || isBlocked(person);
  setText(button, nextStep(other).text);
}

const drawAll = () => document.querySelectorAll("button").forEach(draw);
onRelations(drawAll);
onBlocks(drawAll);

/** @param {Somebody} other */
export function friendButton(other) {
  const button = el("button", { class: "button small", type: "button", "data-once": "" });
  buttons.set(button, other);
  onPress(button, () => nextStep(other).take(other));
  draw(button);
  if (relationsTrouble()) loadRelations();
  return button;
}
