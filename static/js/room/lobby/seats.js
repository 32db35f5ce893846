/**
 * The lobby's seats, each with what `room.prompt` lets the viewer do to it.
 *
 * @import {Room, Seat} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { _ } from "../../core/i18n.js";
import { heroPortrait } from "../../games/heroes/portrait.js";
import { el, icon } from "../../ui/dom.js";
import { onPress } from "../../ui/forms.js";
import { playerButton } from "../../ui/player-card.js";
import { botTag } from "../../ui/tags.js";
import { namesBySeat } from "../../ui/words.js";
import { maySitDown, stillToCome } from "../readiness.js";
import { removePerson } from "../removal.js";
import { winsBadge } from "../series.js";
import { factsOf, heroTitle, seatedIn } from "../terms.js";

/**
 * @param {string} text
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
function seatButton(text, label, action) {
  const button = el("button", { class: "button small", type: "button", "aria-label": label }, text);
  onPress(button, action);
  return button;
}

/** @param {(string | false | null | undefined)[]} words */
const note = (...words) => el("span", { class: "muted fine" }, words.filter(Boolean).join(" · "));

/**
 * @param {Room} room
 * @param {number} index
 * @param {Page} page
 */
function emptyRow(room, index, page) {
  const open = factsOf(room.game).open_table;
  const label = _("Sit here, in seat %(number)s", { number: index + 1 });
  const name = stillToCome(room)[room.seats.slice(0, index).filter((seat) => !seat).length];
  const free = open ? _("Free seat") : _("Waiting for a player…");
  const text = name ? _("Kept for %(name)s", { name }) : free;
  return el(
    "li",
    { class: "seat empty" },
    icon("user", "avatar"),
    el("span", { class: "occupant" }, text, !open && index === 0 && note(_("moves first"))),
    maySitDown(room) && seatButton(_("Sit here"), label, () => page.sitDown(index)),
  );
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {number} index
 * @param {Page} page
 */
function takenRow(room, seat, index, { connection }) {
  const { username, user_id, level, playing } = seat;
  const mine = index === room.seat;
  const name = namesBySeat(seatedIn(room))[index];
  const { hero } = seat;
  const standUp = () => connection.deliver("unseat");
  // Sent once: by the time of a repeat, somebody else may be sitting there.
  const removeBot = () => connection.call("clear_seat", { seat: index });
  const remove = level ? removeBot : () => removePerson(connection, seat);
  const mayRemove = !mine && !playing && room.prompt.includes("clear_seat");
  const state = playing ? _("Playing") : seat.ready && _("Ready");
  return el(
    "li",
    { class: state ? "seat ready" : "seat" },
    hero ? heroPortrait(hero.toLowerCase()) : icon(seat.bot ? "bot" : "user", "avatar"),
    el(
      "span",
      { class: "occupant" },
      level
        ? el("strong", { class: "name" }, name)
        : el("span", { class: "row" }, playerButton("name", () => ({ username, user_id }), name), botTag(seat)),
      note(
        hero && heroTitle(hero),
        mine && _("you"),
        username === room.host && !room.reserved && _("host"),
        !seat.connected && _("offline"),
      ),
    ),
    winsBadge(room.series, seat),
    state && el("span", { class: "seat-state" }, state),
    mine && room.prompt.includes("unseat") && seatButton(_("Stand up"), _("Stand up"), standUp),
    mayRemove && seatButton(_("Remove"), _("Remove %(name)s", { name }), remove),
  );
}

/**
 * @param {Room} room
 * @param {Page} page
 */
export const seatRows = (room, page) =>
  room.seats.map((seat, index) =>
    seat ? takenRow(room, seat, index, page) : emptyRow(room, index, page),
  );
