/**
 * A player's row on the friends page, with what the reader can do about them.
 *
 * @import {User} from "../core/types.js"
 * @import {Relation} from "./relations.js"
 * @typedef {User & Partial<Relation>} Listed One whom a search found may be no relation.
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isBlocked } from "../core/blocks.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { listedGame } from "../core/site.js";
import { avatarUrl } from "../ui/avatar.js";
import { challenge } from "../ui/challenge.js";
import { icon } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { addFriend, dropRequest, removeFriend } from "./relations.js";

/**
 * @param {Listed} player
 * @param {string} text
 * @param {(player: Listed) => Promise<unknown>} action
 * @param {{kind?: string, face?: Node}} [options]
 */
function button(player, text, action, { kind = "", face } = {}) {
  /** @param {{currentTarget: HTMLElement}} click */
  const run = ({ currentTarget }) => press(currentTarget, () => action(player));
  return html`<button class="button small ${kind}" type="button" aria-label="${text}: ${player.username}"
    title=${face ? text : nothing} @click=${run}>${face ?? text}</button>`;
}

/** @param {Listed} friend */
function watchLink({ username, watch_code: code, watch_match: match }) {
  if (!code && !match) return nothing;
  const href = code ? `/r/${code}?watch` : `/play/${match}`;
  return html`<a class="button small" href=${href} aria-label="${_("Watch")}: ${username}">${_("Watch")}</a>`;
}

/**
 * Each state has a template of its own, so that a button never changes its meaning under a finger.
 * @param {Listed} player
 */
function actions(player) {
  const invite = button(player, _("Challenge"), challenge);
  switch (player.status) {
    case "friend":
      return html`${watchLink(player)}${invite}
        ${button(player, _("Remove friend"), removeFriend, { kind: "quiet", face: icon("cross") })}`;
    case "asking":
      return html`${button(player, _("Accept"), addFriend, { kind: "primary" })}
        ${button(player, _("Decline"), dropRequest)}`;
    case "asked":
      return html`${invite}${button(player, _("Withdraw"), dropRequest)}`;
    default:
      return html`${invite}${session.currentUser()?.guest === false ? button(player, _("Add friend"), addFriend) : nothing}`;
  }
}

/** @param {Listed} player */
function state({ status, online, playing, game }) {
  if (status === "asking") return _("Wants to be your friend");
  if (status === "asked") return _("Request sent");
  if (status !== "friend") return nothing;
  if (!playing) return online ? _("Online") : _("Offline");
  const title = listedGame(game ?? "")?.title;
  return title ? _("Playing %(game)s", { game: _(title) }) : _("Playing");
}

/** @param {Listed} player */
function row(player) {
  const { id, username, avatar, bot, guest, online } = player;
  const person = { username, user_id: id };
  const shut = session.isMe(person) ? _("You") : isBlocked(person) ? _("Blocked") : "";
  const tags = [bot && _("Bot"), guest && _("Guest")].filter(Boolean);
  return html`<li class="person ${online ? "online" : ""}" data-user=${id}>
    <img src=${avatarUrl(avatar)} alt="" width="40" height="40" />
    <div class="person-name">
      <a class="player-link" href="/u/${encodeURIComponent(username)}"><bdi>${username}</bdi></a>
      ${tags.map((tag) => html`<span class="tag ${bot ? "bot" : ""}">${tag}</span>`)}
      <p class="fine">${shut || state(player)}</p>
    </div>
    <div class="row" data-once>${shut ? nothing : actions(player)}</div>
  </li>`;
}

/** @param {Listed[]} players */
export const rows = (players) =>
  players.length ? html`<ul class="rows">${repeat(players, ({ id }) => id, row)}</ul>` : nothing;
