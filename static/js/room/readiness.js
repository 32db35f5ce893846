/**
 * What a room's next match is waiting for.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room, Seat} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { guestsMayPlay } from "../core/site.js";
import { el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { listed } from "../ui/words.js";
import { factsOf, hasSeatForGuest } from "./terms.js";

/** @param {Room} room */
export const mySeat = (room) => (room.seat === null ? null : room.seats[room.seat]);

/** @param {Connection} connection */
export const sayReady = (connection) =>
  connection.deliver("ready", {}, ["game_started", "in_match"]);

/**
 * Takes back `ready`. It is apart from the button that said it, so a double tap does not undo it.
 * @param {Connection} connection
 */
export function withdrawButton(connection) {
  const button = el("button", { class: "link", type: "button", hidden: "" }, _("I’m not ready"));
  onPress(button, () => connection.deliver("unready"));
  return button;
}

/**
 * Somebody who is ready too soon may be off sending the link when the clock starts.
 * @param {Room} room
 */
export function isAskedToBeReady(room) {
  if (!room.prompt.includes("ready") || mySeat(room)?.ready) return false;
  if (room.tournament) return true; // It shows that they came.
  if (factsOf(room.game).open_table) return room.seats.filter(Boolean).length > 1;
  return !room.seats.includes(null) && !(room.start === "host" && room.prompt.includes("start_game"));
}

/**
 * Nothing else keeps a seated player who holds no cards from saying `ready` or `unready`.
 * @param {Room} room
 */
export function isKeptOutByBlock(room) {
  const idle = room.status === "waiting" || (factsOf(room.game).open_table && !mySeat(room)?.playing);
  return room.seat !== null && idle && !room.tournament && !["ready", "unready"].some((call) => room.prompt.includes(call));
}

/**
 * @param {Room} room
 * @param {(seat: Seat) => boolean} test
 */
const namesOf = (room, test) => room.seats.flatMap((seat) => (seat && test(seat) ? seat.username : []));

/**
 * Those for whom a challenge's room keeps a seat, and who are not in it.
 * @param {Room} room
 */
export const stillToCome = ({ reserved, seats }) =>
  (reserved ?? []).flatMap(({ user_id, username }) => (seats.some((seat) => seat?.user_id === user_id) ? [] : username));

/** @param {Room} room */
function whileSeatsAreKept(room) {
  const blanks = { names: listed(stillToCome(room)) };
  if (room.seat === null) return _("Waiting for %(names)s.", blanks);
  return _("Waiting for %(names)s. Your seat is kept if you leave this page.", blanks);
}

/** @param {Room} room */
function awaited(room) {
  const names = namesOf(room, (seat) => !(seat.ready && seat.connected));
  return names.length ? _("Waiting for %(names)s.", { names: listed(names) }) : _("Dealing…");
}

/**
 * For somebody who is ready at an open table.
 * @param {Room} room
 */
function whatHoldsUpTheDeal(room) {
  if (room.starts_in_ms !== null || namesOf(room, (seat) => seat.connected && !seat.ready).length) {
    return awaited(room);
  }
  const elsewhere = namesOf(room, (seat) => seat.in_other_match);
  if (elsewhere.length) {
    return _("Waiting for the last hand of %(names)s to end at another table.", { names: listed(elsewhere) });
  }
  const away = namesOf(room, (seat) => !seat.connected);
  return away.length ? _("Waiting for %(names)s to come back.", { names: listed(away) }) : awaited(room);
}

/** @param {Room} room */
function atOpenTable(room) {
  const me = mySeat(room);
  if (!me) return room.seats.includes(null) ? _("You are watching.") : _("The table is full.");
  if (me.playing) return _("You are in the hand that is being played.");
  if (me.in_other_match) return _("Your last hand goes on at another table. You can be dealt in once it is over.");
  if (room.status === "playing") {
    return me.ready ? _("You will be dealt into the next hand.") : _("You are sitting this hand out.");
  }
  if (room.seats.filter(Boolean).length < 2) return _("A hand needs at least two players.");
  if (me.ready) return whatHoldsUpTheDeal(room);
  return me.missed ? _("Get ready, or you lose your seat.") : _("Only those who are ready are dealt in.");
}

/** @param {Room} room */
export function waitingFor(room) {
  if (isKeptOutByBlock(room)) return _("A block keeps you from playing with somebody here.");
  if (factsOf(room.game).open_table) return atOpenTable(room);
  if (room.seats.includes(null)) {
    if (room.reserved) return whileSeatsAreKept(room);
    if (room.seat === null) return _("You are watching. The match needs more players.");
    return room.start === "auto"
      ? _("The match starts as soon as the seats are full.")
      : _("Your seat is kept while you go and send the link.");
  }
  const away = namesOf(room, (seat) => !seat.connected);
  if (away.length) return _("Waiting for %(names)s to come back.", { names: listed(away) });
  if (room.start === "host" && (room.series?.status ?? "new") === "new") {
    if (room.prompt.includes("start_game")) return "";
    return _("%(name)s starts the match.", { name: room.host });
  }
  return mySeat(room)?.ready === false ? _("The match starts when everybody is ready.") : awaited(room);
}

/**
 * The server offers a visitor no seat, but the press makes a guest of them.
 * @param {Room} room
 */
export function maySitDown(room) {
  if (session.currentUser()) return room.prompt.includes("take_seat");
  return guestsMayPlay && hasSeatForGuest(room);
}
