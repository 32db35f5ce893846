/**
 * What can follow a match whose players all stay for the next.
 *
 * @import {Room, Snapshot} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { _ } from "../../core/i18n.js";
import { remember } from "../../core/remembered.js";
import { el, setText } from "../../ui/dom.js";
import { isKeptOutByBlock, mySeat, sayReady, waitingFor, withdrawButton } from "../readiness.js";
import { seriesScore } from "../series.js";
import { whyClosed } from "../set-notice.js";
import { factsOf } from "../terms.js";
import { button } from "./button.js";

/** @param {Room} room */
function standing(room) {
  const others = room.seats.filter((other, seat) => seat !== room.seat);
  const asker = others.find((seat) => seat?.ready && !seat.level);
  const duel = room.seat !== null && others.length === 1;
  if (others.includes(null)) {
    return duel ? _("Your opponent has left the room.") : _("A player has left the room.");
  }
  if (room.seat === null) return "";
  if (isKeptOutByBlock(room)) return waitingFor(room);
  if (others.some((seat) => !seat?.connected)) {
    return duel ? _("Your opponent is offline.") : _("A player is offline.");
  }
  if (room.status !== "waiting") return "";
  if (room.series?.status === "under_way") {
    if (mySeat(room)?.ready) return _("You are ready. Waiting for your opponent…");
    return asker ? _("%(name)s is ready for the next match.", { name: asker.username }) : "";
  }
  if (mySeat(room)?.ready) return _("Rematch offered. Waiting for an answer…");
  return asker ? _("%(name)s wants a rematch!", { name: asker.username }) : "";
}

/**
 * @param {Snapshot} match
 * @param {Room} room
 */
function newVersion({ view }, { set }) {
  if (!set || set.version === view.set?.version) return "";
  return _("The next match uses the set’s new version, %(number)s.", { number: set.version });
}

export class Rematch {
  #score = el("p", { class: "series-score", role: "status" });
  #note = el("span", { role: "status" });
  #another = el("a", { class: "button", href: "/#quick" }, _("New opponent"));
  #cards = el("a", { class: "button" }, _("To the set"));
  #rematch;
  #lobby;
  #withdraw;

  /** @param {Page} page */
  constructor(page) {
    this.#rematch = button(_("Rematch"), () => sayReady(page.connection), "primary");
    this.#lobby = button("", page.showSeats);
    const leave = button(_("Leave"), () => page.leave());
    const buttons = el("div", { class: "row" }, this.#rematch, this.#lobby, this.#another, this.#cards, leave);
    this.#withdraw = withdrawButton(page.connection);
    const note = el("p", { class: "note fine" }, this.#note, " ", this.#withdraw);
    this.element = el("div", { class: "sequel" }, this.#score, note, buttons);
  }

  /**
   * @param {Snapshot} match
   * @param {Room} room
   */
  draw(match, room) {
    const me = mySeat(room);
    const deserted = room.seats.includes(null);
    const alone = room.seats.some((seat) => !seat?.connected);
    const closed = whyClosed(room);
    // The score takes in this result only once the room has heard of it.
    setText(this.#score, room.status === "waiting" ? seriesScore(room, match.players) : "");
    setText(this.#rematch, room.series?.status === "under_way" ? _("Next match") : _("Rematch"));
    setText(this.#note, closed || `${standing(room)} ${newVersion(match, room)}`.trim());
    this.#withdraw.hidden = !room.prompt.includes("unready");
    this.#rematch.hidden = deserted || !me || Boolean(closed);
    this.#rematch.disabled = !room.prompt.includes("ready");
    this.#another.hidden = !me || !(room.quick || alone) || Boolean(room.set);
    this.#cards.hidden = room.set?.state !== "active";
    this.#cards.href = `/sets/${room.set?.id}/`;
    this.#another.classList.toggle("primary", deserted && room.quick);
    this.#another.onclick = () => remember("game", match.game);
    // The home page has a choice of hero or deck too, for a new opponent.
    this.#lobby.hidden = deserted ? room.quick : !me?.hero || !this.#another.hidden;
    this.#lobby.hidden ||= Boolean(closed || (deserted && room.reserved)); // Nobody else could be invited.
    this.#lobby.classList.toggle("primary", deserted);
    const change = factsOf(room.game).uses_decks ? _("Change deck") : _("Change hero");
    const errand = deserted ? _("Invite again") : change;
    setText(this.#lobby, me ? errand : _("To the lobby"));
  }
}
