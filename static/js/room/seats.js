/**
 * The lobby's seats, each with what `room.prompt` lets the viewer do to it.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room, Seat} from "../core/types.js"
 */
import { el, icon } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { playerButton } from "../ui/player-card.js";
import { botTag } from "../ui/tags.js";
import { removePerson } from "./removal.js";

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

/**
 * @param {Room} room
 * @param {number} index
 * @param {Connection} connection
 */
function emptyRow(room, index, connection) {
  const take = () => connection.deliver("take_seat", { seat: index }, ["game_started"]);
  return el(
    "li",
    { class: "seat empty" },
    icon("user", "avatar"),
    el("span", { class: "occupant" }, "Waiting for a player…", index === 0 && note("moves first")),
    room.prompt.includes("take_seat") &&
      seatButton("Sit here", `Sit here, in seat ${index + 1}`, take),
  );
}

/** @param {string} text */
const note = (text) => el("span", { class: "muted fine" }, text);

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {number} index
 * @param {Connection} connection
 */
function takenRow(room, seat, index, connection) {
  const mine = index === room.seat;
  const roles = [mine && "you", seat.username === room.host && "host", !seat.connected && "away"];
  const standUp = () => connection.deliver("unseat");
  // Sent once: by the time of a repeat, somebody else may be sitting there.
  const removeBot = () => connection.call("clear_seat", { seat: index });
  const { username, level } = seat;
  const remove = level ? removeBot : () => removePerson(connection, username);
  const name = level
    ? el("strong", { class: "name" }, username)
    : playerButton("name", () => ({ username }), username);
  return el(
    "li",
    { class: seat.ready ? "seat ready" : "seat" },
    icon(seat.bot ? "bot" : "user", "avatar"),
    el(
      "span",
      { class: "occupant" },
      el("span", { class: "row" }, name, botTag(seat)),
      note(roles.filter(Boolean).join(", ")),
    ),
    seat.ready && el("span", { class: "seat-state" }, "Ready"),
    mine && room.prompt.includes("unseat") && seatButton("Stand up", "Stand up", standUp),
    !mine &&
      room.prompt.includes("clear_seat") &&
      seatButton("Remove", `Remove ${seat.username}`, remove),
  );
}

/**
 * @param {Room} room
 * @param {Connection} connection
 */
export const seatRows = (room, connection) =>
  room.seats.map((seat, index) =>
    seat ? takenRow(room, seat, index, connection) : emptyRow(room, index, connection),
  );
