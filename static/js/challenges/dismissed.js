/**
 * The notices that the player has put away, in any tab. A challenge that changes gets a new one.
 *
 * @import {Challenge} from "../core/types.js"
 */
import { recall, remember } from "../core/remembered.js";

const KEY = "dismissed-challenges";
const MOST_KEPT = 200;
let changed = () => {};

/** @param {Challenge} challenge */
export const noticeKey = ({ id, status, from_id, to_id, present }) =>
  [id, to_id, status, present.includes(from_id)].join(":");

const dismissed = () => recall(KEY)?.split(" ") ?? [];

/** @param {Challenge} challenge */
export const isDismissed = (challenge) => dismissed().includes(noticeKey(challenge));

/** @param {Challenge[]} challenges */
export function dismiss(...challenges) {
  remember(KEY, [...dismissed(), ...challenges.map(noticeKey)].slice(-MOST_KEPT).join(" "));
  changed();
}

/** @param {() => void} listener */
export function onDismiss(listener) {
  changed = listener;
  addEventListener("storage", ({ key }) => key === KEY && listener());
}
