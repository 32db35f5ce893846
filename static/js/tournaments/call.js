/**
 * Follows the player's tournaments from any page, for the call to a board and the home page's list.
 * ui/status.js loads it, and has it ask again after each piece of news.
 *
 * @import {Look, Room} from "../core/types.js"
 * @import {OwnTournament} from "./shapes.js"
 */
import { asRefusal } from "../core/api.js";
import { backoff } from "../core/backoff.js";
import { ROOM_EVENTS } from "../core/connection.js";
import * as session from "../core/session.js";
import { connection } from "../ui/shell.js";
import { addStyles } from "../ui/styles.js";
import { discountPairings } from "../ui/waiting.js";
import { drawCall } from "./call-strip.js";
import { drawOwnList } from "./own-list.js";
import { isReady, noteRoom } from "./ready.js";

const TICK_MS = 500;
const LEAST_HIDDEN_GAP_MS = 4000;
const ASKS_PER_SHOW_UP = 20;
const SOON_MS = 600_000;
const stylesLoaded = addStyles("tournaments/call");

/** @type {OwnTournament[]} */
let tournaments = [];
/** @type {Room | null} */
let room = null;
let [requestedAt, receivedAt, requests, failures, timer] = [0, 0, 0, 0, 0];

function draw() {
  const ageMs = performance.now() - receivedAt;
  noteRoom(room);
  discountPairings(tournaments.filter(({ you }) => isReady(you)).length);
  drawCall(tournaments, room, ageMs);
  drawOwnList(tournaments);
}

/** @param {OwnTournament} tournament */
const mayCallSoon = ({ you, options, status, next_round_in_ms: startsIn }) =>
  you && !["eliminated", "playing"].includes(you.next) && !options.turn_days && (status === "running" || (startsIn ?? 0) < SOON_MS);

export async function refresh() {
  const request = ++requests;
  requestedAt = performance.now();
  clearTimeout(timer);
  try {
    const { results } = session.currentUser() ? await session.ask("me/tournaments/") : { results: [] };
    const answeredAt = performance.now();
    await stylesLoaded;
    if (request !== requests) return;
    [tournaments, receivedAt, failures] = [results, answeredAt, 0];
    if (tournaments.some(({ you }) => you?.next === "called")) await findRoom();
    draw();
  } catch (error) {
    const { retryAfterMs } = asRefusal(error);
    if (request === requests) timer = setTimeout(refresh, retryAfterMs + backoff(++failures));
  }
}

/** The room says whether the player is ready. Without a socket no match starts, so they are called again. */
async function findRoom() {
  if (!connection.isOnline) room = null;
  else await connection.call("look").then((/** @type {Look} */ seen) => (room = seen.room), asRefusal);
}

/** Most pages have no socket in a hidden tab, and the time to show up may be short. */
function askWithoutSocket() {
  if (!document.hidden || connection.isOnline || failures) return;
  const gaps = tournaments.filter(mayCallSoon).map(({ show_up_seconds: seconds }) => (1000 * seconds) / ASKS_PER_SHOW_UP);
  if (performance.now() - requestedAt > Math.max(LEAST_HIDDEN_GAP_MS, Math.min(...gaps))) refresh();
}

for (const name of ROOM_EVENTS) {
  connection.on(name, ({ room: changed }) => {
    if (changed.seat !== null || changed.code === room?.code) room = name === "room_closed" ? null : changed;
    draw();
  });
}
connection.onWake(refresh);
let userId = session.currentUser()?.id;
session.onUser((user) => {
  if (user?.id === userId) return;
  [userId, tournaments, room] = [user?.id, [], null];
  draw();
  refresh();
});
setInterval(() => {
  if (!tournaments.length) return;
  draw();
  askWithoutSocket();
}, TICK_MS);
