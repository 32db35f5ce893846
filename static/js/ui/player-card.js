/**
 * What opens from a player's name: a challenge, a friend request, their profile, reporting, blocking
 * and, for a host, removing.
 *
 * @import {Subject} from "./conduct.js"
 * @typedef {Subject & {remove?: () => Promise<unknown>}} Card
 */
import { isBlocked } from "../core/blocks.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { challengeButton } from "./challenge.js";
import { blockButton, isSomebodyElse, reportPlayer } from "./conduct.js";
import { byId, el, fill, setText } from "./dom.js";
import { onPress } from "./forms.js";

const dialog = byId("player-card", HTMLDialogElement);

/**
 * Few visits open a card, so the code for friends comes only now.
 * @param {Subject} subject
 */
async function showInvitations(subject) {
  const [place, other] = [byId("player-invitations"), { id: subject.user_id ?? 0, username: subject.username }];
  place.hidden = !other.id || session.isMe(subject) || isBlocked(subject);
  if (place.hidden) return;
  const first = challengeButton(other);
  fill(place, first);
  const friends = await import("../friends/friend-button.js").catch(() => null);
  if (friends && first.isConnected) place.append(friends.friendButton(other));
}

byId("player-invitations").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) dialog.close();
});

/** @param {Card} card */
export function openPlayerCard({ remove, ...subject }) {
  const { username, user_id, line, quote } = subject;
  /**
   * @param {string} text
   * @param {() => unknown} action
   */
  function button(text, action) {
    const element = el("button", { class: "button small", type: "button" }, text);
    onPress(element, async () => {
      dialog.close();
      await action();
    });
    return element;
  }
  // In a new tab, because this one may hold a match or a place in the queue.
  const href = `/u/${encodeURIComponent(username)}`;
  const profile = el("a", { class: "button small", href, target: "_blank" }, _("Profile"));
  const block = blockButton(username, user_id);
  block.addEventListener("click", () => dialog.close());
  const other = isSomebodyElse(subject);
  setText(byId("player-name"), username);
  setText(byId("player-quote"), quote ?? "");
  fill(
    byId("player-actions"),
    profile,
    other && button(line ? _("Report this line") : _("Report"), () => reportPlayer(subject)),
    block,
    other && remove && button(_("Remove from the room"), remove),
  );
  byId("player-note").hidden = !other;
  showInvitations(subject);
  dialog.showModal();
}

/**
 * @param {string} className
 * @param {() => Card} card Asked at each press, as names and matches change.
 * @param {Node | string} [label]
 */
export function playerButton(className, card, label) {
  const attributes = { type: "button", title: _("Profile, challenge, report or block") };
  const button = el("button", { ...attributes, class: `player-button ${className}` }, label);
  button.addEventListener("click", () => openPlayerCard(card()));
  return button;
}
