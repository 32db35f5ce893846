/**
 * The hall: every way to start a game, the public rooms, and shouts.
 *
 * @import {Look} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { Connection } from "../core/connection.js";
import * as session from "../core/session.js";
import { guestsMayPlay } from "../core/site.js";
import { drawCurrentRoom, vacate } from "../hall/current-room.js";
import { bindPlan, planFrom } from "../hall/plan.js";
import { drawHall } from "../hall/rooms.js";
import { Search } from "../hall/search.js";
import { Chat } from "../ui/chat.js";
import { byId } from "../ui/dom.js";
import { onPress, onSubmit } from "../ui/forms.js";
import { showConnection } from "../ui/notices.js";
import { hearSiteEvent, startShell } from "../ui/shell.js";

const connection = new Connection({ onHello, onEvent, onStatus: showConnection });
const search = new Search(connection);
const shouts = new Chat((text) => connection.call("shout", { text }));

/** @param {Look} seen */
async function onHello({ room }) {
  drawCurrentRoom(room);
  search.resume(room);
  try {
    const hall = await connection.deliver("enter_hall");
    drawHall(hall, join);
    shouts.add(hall.lines);
  } catch (error) {
    asRefusal(error); // Somebody else signed in, and their hello asks again.
  }
}

/**
 * @param {string} name
 * @param {any} args
 */
function onEvent(name, args) {
  if (name === "hall") drawHall(args, join);
  else if (name === "shout") shouts.add([args]);
  else if (name === "line_hidden") shouts.strike(args.id);
  else if (args.room || name === "game_start") look();
  else hearSiteEvent(name, args);
}

async function look() {
  try {
    const { room } = await connection.call("look");
    drawCurrentRoom(room);
    search.follow(room);
  } catch (error) {
    asRefusal(error); // The next hello tells the same.
  }
}

/**
 * Clears the way for a new game: makes a guest of a visitor, and ends a search or frees a seat.
 * @param {() => Promise<unknown>} attempt
 */
async function begin(attempt) {
  await session.playAsGuest();
  if (!(await search.cancel())) return;
  try {
    await attempt();
  } catch (error) {
    if (asRefusal(error).code !== "already_in_room") throw error;
    if (await vacate(connection)) await attempt();
  }
}

/**
 * @param {string} call
 * @param {object} args
 * @param {() => Promise<unknown>} [prepare] Runs in the room, before its page opens.
 */
function enter(call, args, prepare) {
  return begin(async () => {
    const entered = await connection.deliver(call, args, ["already_in_room"]);
    const room = entered?.room ?? (await connection.deliver("look")).room;
    if (!room) return;
    await prepare?.();
    location.assign(`/r/${room.code}`);
  });
}

/** @param {string} code As it was typed. */
async function join(code) {
  try {
    await enter("join_room", { code });
  } catch (error) {
    // The room's own page says why, and offers to watch.
    const watchable = ["room_full", "game_started", "registered_only"];
    const digits = code.replace(/^.*\/r\//, "").replace(/\D/g, "");
    if (!watchable.includes(asRefusal(error).code) || digits.length < 6) throw error;
    location.assign(`/r/${digits.slice(0, 6)}`);
  }
}

/** @param {string} level */
function playBot(level) {
  // No clock: nobody is kept waiting, and a newcomer has the rules to read.
  return enter("create_room", { options: { turn_seconds: null } }, () =>
    connection.deliver("add_bot", { level }, ["room_full"]),
  );
}

startShell();
bindPlan();
onPress(byId("quick-match"), () => begin(() => search.start()), byId("start-error"));
for (const button of byId("bots").querySelectorAll("button")) {
  onPress(button, () => playBot(button.value), byId("start-error"));
}
onPress(byId("play-as-guest"), session.playAsGuest, byId("start-error"));
onPress(byId("leave-current"), async () => {
  await connection.deliver("leave_room", {}, ["not_in_room"]);
  drawCurrentRoom(null);
});
onSubmit("create", (fields) => enter("create_room", planFrom(fields)));
onSubmit("join", () => join(byId("join-code", HTMLInputElement).value));

/** @type {string | number | undefined} */
let userId;
session.onUser((user) => {
  const registered = user?.guest === false;
  byId("hall").hidden = false;
  byId("welcome").hidden = Boolean(user);
  byId("members-only").hidden = guestsMayPlay || registered;
  byId("quick-rated").hidden = !registered;
  byId("quick-unrated").hidden = registered;
  shouts.allowSpeaking(registered);
  if (user?.id !== userId) {
    search.stop();
    drawCurrentRoom(null);
  }
  userId = user?.id;

  // "New opponent" leads here. Another site's link must not start a search.
  if (location.hash !== "#quick") return;
  history.replaceState(null, "", "/");
  if (user && document.referrer.startsWith(`${location.origin}/`)) byId("quick-match").click();
});
