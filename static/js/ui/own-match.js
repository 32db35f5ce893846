/**
 * Leads the player to their match from any other page. The server counts every socket as presence,
 * so a match can start, and its clock run, while they read the rules.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Options, Room} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { ROOM_EVENTS } from "../core/connection.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, setText } from "./dom.js";
import { spaced } from "./words.js";

const TEXT_TYPES = ["text", "email", "password", "search", "textarea"];

/** @type {Room | null} The room in which the player has a seat. */
let ownRoom = null;

const isOnItsPage = () => location.pathname === `/r/${ownRoom?.code}`;

/**
 * Only a slow match can wait, and one against the site's bots with no clock.
 * @param {Options} options
 * @param {{level: string | null}[]} players
 */
export const cannotWait = ({ turn_seconds, turn_days }, players) =>
  !turn_days && (turn_seconds !== null || players.filter(({ level }) => !level).length > 1);

/** @param {Room} room */
export function needsPlayer({ status, seat, seats, options }) {
  if (status !== "playing" || seat === null || !seats[seat]?.playing) return false;
  return cannotWait(options, seats.flatMap((other) => (other?.playing ? other : [])));
}

/** Whether leaving would lose what was typed, or an API token that is shown only once. */
function hasUnsavedText() {
  return [...document.querySelectorAll("input"), ...document.querySelectorAll("textarea")]
    .filter((field) => TEXT_TYPES.includes(field.type) && field.getClientRects().length)
    .some((field) => field.value !== field.defaultValue);
}

/** @param {Room | null} room */
function setRoom(room) {
  ownRoom = room?.seat === null ? null : room;
  byId("own-match").hidden = !room || !needsPlayer(room) || isOnItsPage();
  if (!room) return;
  const code = spaced(room.code);
  setText(byId("own-match-text"), _("Your match in room %(code)s is under way.", { code }));
  byId("own-match-link", HTMLAnchorElement).href = `/r/${room.code}`;
}

/**
 * An open dialog dims and disables the rest of the page, so the strip moves into it.
 * @param {HTMLElement} strip
 */
export function showInOpenDialog(strip) {
  const dialog = document.querySelector("dialog[open]");
  dialog?.append(strip);
  dialog?.addEventListener("close", () => byId("announcement").after(strip), { once: true });
}

/** A window without the focus stays as it is: the board may be open in the one beside it. */
function goToBoard() {
  if (byId("own-match").hidden) return;
  if (!document.hasFocus() || hasUnsavedText()) showInOpenDialog(byId("own-match"));
  else location.assign(byId("own-match-link", HTMLAnchorElement).href);
}

/** @param {Connection} connection */
export function followOwnMatch(connection) {
  session.onUser((user) => user || setRoom(null));
  connection.onHello(({ room, started }) => {
    setRoom(room);
    if (started) goToBoard();
  });
  for (const name of ROOM_EVENTS) {
    connection.on(name, ({ room }) => {
      // The news of leaving one room can come after that of entering the next.
      if (room.seat === null && room.code !== ownRoom?.code) return;
      setRoom(name === "room_closed" ? null : room);
    });
  }
  connection.on("game_start", async ({ seat }) => {
    if (seat === null || isOnItsPage()) return;
    try {
      setRoom((await connection.call("look")).room);
      goToBoard();
    } catch (error) {
      asRefusal(error); // The next hello tells the same.
    }
  });
}
