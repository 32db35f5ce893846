/**
 * The room before a match: its link, its seats, and the calls that `room.prompt` offers.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room, Seat} from "../core/types.js"
 */
import { confirm } from "../ui/confirm.js";
import { byId, el, fill, icon, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { turnLength } from "../ui/words.js";
import { bindSharing } from "./share.js";

const BUTTONS = { ready: "ready", start: "start_game", leave: "leave_room", close: "close_room" };

/** @param {Connection} connection */
export async function leaveRoom(connection) {
  await connection.deliver("leave_room", {}, ["not_in_room"]);
  location.assign("/");
}

/** @param {Connection} connection */
export function bindLobby(connection) {
  bindSharing(byId("entering").dataset.code ?? "");
  onPress(byId("ready"), () => connection.deliver("ready", {}, ["game_started", "in_match"]));
  onPress(byId("start"), () => connection.deliver("start_game", {}, ["game_started"]));
  onPress(byId("leave"), () => leaveRoom(connection));
  onPress(byId("close"), async () => {
    const sure = await confirm({
      title: "Close this room?",
      text: "Everybody in it loses their seat, and its link stops working.",
      yes: "Close the room",
      no: "Keep it open",
    });
    if (!sure) return;
    await connection.deliver("close_room", {}, ["not_in_room"]);
    location.assign("/");
  });
}

/**
 * @param {Room} room
 * @param {Seat | null} seat
 * @param {number} index
 */
function seatRow(room, seat, index) {
  if (!seat) {
    return el("li", { class: "seat empty" }, icon("user", "avatar"), "Waiting for a player…");
  }
  const roles = [index === room.seat && "you", seat.username === room.host && "host"];
  const states = [seat.ready ? "Ready" : "Not ready", !seat.connected && "away"];
  return el(
    "li",
    { class: seat.ready ? "seat ready" : "seat" },
    icon("user", "avatar"),
    el("strong", { class: "name" }, seat.username),
    el("span", { class: "muted" }, roles.filter(Boolean).join(", ")),
    el("span", { class: "seat-state" }, states.filter(Boolean).join(", ")),
  );
}

/** @param {Room} room */
function status(room) {
  if (room.seats.includes(null)) return "Your seat is kept while you go and send the link.";
  if (room.start === "host") return "The host starts the match.";
  const awaited = room.seats.filter((seat) => !seat?.ready);
  if (!awaited.length) return "Dealing…";
  if (room.seat !== null && awaited.includes(room.seats[room.seat])) {
    return "The match starts when everybody is ready.";
  }
  return `Waiting for ${awaited.map((seat) => seat?.username).join(" and ")} to be ready.`;
}

/** @param {Room} room */
export function drawLobby(room) {
  fill(byId("seats"), ...room.seats.map((seat, index) => seatRow(room, seat, index)));
  for (const [id, call] of Object.entries(BUTTONS)) byId(id).hidden = !room.prompt.includes(call);
  if (room.seat !== null && room.seats[room.seat]?.ready) byId("ready").hidden = true;
  // Where players start the match by being ready, a second big button would only confuse.
  if (room.start !== "host") byId("start").hidden = true;
  setText(byId("lobby-status"), status(room));
  setText(byId("room-options"), turnLength(room.options));
}
