/**
 * What opens from a player's name: their profile, reporting, blocking and, for a host, removing.
 *
 * @import {Subject} from "./conduct.js"
 * @typedef {Subject & {remove?: () => Promise<unknown>}} Card
 */
import { _ } from "../core/i18n.js";
import { blockButton, isSomebodyElse, reportPlayer } from "./conduct.js";
import { byId, el, fill, setText } from "./dom.js";
import { onPress } from "./forms.js";

const dialog = byId("player-card", HTMLDialogElement);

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
  dialog.showModal();
}

/**
 * @param {string} className
 * @param {() => Card} card Asked at each press, as names and matches change.
 * @param {Node | string} [label]
 */
export function playerButton(className, card, label) {
  const attributes = { type: "button", title: _("Profile, report or block") };
  const button = el("button", { ...attributes, class: `player-button ${className}` }, label);
  button.addEventListener("click", () => openPlayerCard(card()));
  return button;
}
