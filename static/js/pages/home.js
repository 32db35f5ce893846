/**
 * The hall: every way to start a game, the public rooms, and shouts.
 *
 * @import {GameFacts} from "../core/site.js"
 * @import {Look} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { ROOM_EVENTS } from "../core/connection.js";
import { _ } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import * as session from "../core/session.js";
import { guestsMayPlay } from "../core/site.js";
import { roomForBots, seatBots } from "../hall/bots.js";
import { drawCampaignOffer } from "../hall/campaign-offer.js";
import { bindCurrentRoom, drawCurrentRoom } from "../hall/current-room.js";
import { begin, enter, playLevel } from "../hall/entrance.js";
import { fetchRoomAhead } from "../hall/fetch-ahead.js";
import { bindGamePicker, chosenGame } from "../hall/game-picker.js";
import { showOwnCoins } from "../hall/own-coins.js";
import { bindRoomForm, drawRoomForm, roomArgsFrom } from "../hall/room-form.js";
import { drawHall } from "../hall/rooms.js";
import { Search } from "../hall/search.js";
import { findTable, hasQueue } from "../hall/tables.js";
import { entrantForAnyGame, ownEntrant } from "../room/entrant.js";
import { goTo } from "../room/leaving.js";
import { Chat } from "../ui/chat.js";
import { byId, setText } from "../ui/dom.js";
import { onPress, onSubmit } from "../ui/forms.js";
import { connection, startShell } from "../ui/shell.js";

const search = new Search(connection);
const shouts = new Chat((text) => connection.call("shout", { text }));

/** @param {Look} seen */
function onHello({ room, started }) {
  if (started) goToBoard(room);
  drawCurrentRoom(room);
  search.resume(room);
  connection.deliver("campaign").then(({ levels }) => drawCampaignOffer(levels), asRefusal);
  loadHall();
}

async function loadHall() {
  shouts.clearRefusal();
  try {
    const hall = connection.deliver("enter_hall");
    await shouts.reload(hall);
    drawHall(await hall, join);
  } catch (error) {
    asRefusal(error); // Somebody else signed in, and their hello asks again.
  }
}

let entering = false;

async function look() {
  try {
    const { room } = await connection.call("look");
    // The banner would push the page down just before it is left.
    if (!entering) drawCurrentRoom(room);
    search.follow(room);
    return room;
  } catch (error) {
    asRefusal(error); // The next hello tells the same.
  }
}

/**
 * The player's match has begun, and its clock runs, while they are looking at this page.
 * @param {Look["room"]} room
 */
function goToBoard(room) {
  if (room && !entering && !search.active && !document.hidden) goTo(`/r/${room.code}`);
}

/**
 * @param {string} call
 * @param {object} args
 * @param {() => Promise<unknown>} [prepare]
 */
async function enterRoom(call, args, prepare) {
  if (entering || !(await search.cancel())) return;
  entering = true;
  try {
    await enter(connection, call, args, prepare);
  } finally {
    entering = false;
    look();
  }
}

/** @param {{code: string, game?: string, options?: Record<string, any>}} room The code is as it was typed. */
async function join({ code, game, options }) {
  const entrant = game ? await ownEntrant(game, options?.set) : entrantForAnyGame();
  try {
    await enterRoom("join_room", { code, ...entrant });
  } catch (error) {
    // The room's own page says why, and offers to watch or gives a starter deck.
    const explained = ["room_full", "game_started", "registered_only", "bad_deck"];
    const digits = code.replace(/^.*\/r\//, "").replace(/\D/g, "");
    if (!explained.includes(asRefusal(error).code) || digits.length < 6) throw error;
    await goTo(`/r/${digits.slice(0, 6)}`);
  }
}

/**
 * @param {GameFacts} game
 * @param {string} [level]
 */
async function playBots(game, level = recall("bot") ?? "easy") {
  remember("bot", level);
  return enterRoom("create_room", await roomForBots(game), () => seatBots(connection, game, level));
}

async function quickMatch() {
  const game = chosenGame().name;
  if (!hasQueue(chosenGame())) return findTable(connection, game, enterRoom);
  const entrant = await ownEntrant(game);
  return begin(connection, () => search.start({ game, ...entrant }));
}

function drawQuickTerms() {
  const registered = session.currentUser()?.guest === false;
  const { rated, for_coins, turn_seconds: seconds } = chosenGame();
  const queued = hasQueue(chosenGame());
  setText(byId("quick-label"), queued ? _("Quick match") : _("Find a table"));
  const ratable = queued && rated && !for_coins;
  setText(byId("quick-rated"), _("%(seconds)s seconds a turn. Rated, unless you meet a guest.", { seconds }));
  byId("quick-rated").hidden = !ratable || !registered;
  byId("quick-unrated").hidden = !ratable || registered;
  byId("quick-coins").hidden = !for_coins;
  showOwnCoins(for_coins);
}

connection.onHello(onHello);
connection.on("hall", (hall) => drawHall(hall, join));
connection.on("shout", (line) => shouts.add([line]));
connection.on("status_changed", loadHall);
connection.on("line_hidden", ({ id }) => shouts.hideLine(id));
connection.on("game_start", ({ seat }) => look().then((room) => seat !== null && goToBoard(room)));
for (const name of ROOM_EVENTS) connection.on(name, look);

startShell({ needsSocket: true, followsOwnMatch: true });
fetchRoomAhead();
bindCurrentRoom(connection);
bindGamePicker(playBots, () => {
  drawRoomForm();
  drawQuickTerms();
});
bindRoomForm();
onPress(byId("quick-match"), quickMatch, byId("start-error"));
for (const button of byId("bots").querySelectorAll("button")) {
  onPress(button, () => playBots(chosenGame(), button.value), byId("start-error"));
}
const levelButton = byId("play-level", HTMLButtonElement);
onPress(levelButton, () => playLevel(connection, Number(levelButton.value), enterRoom));
onPress(byId("play-as-guest"), session.playAsGuest, byId("start-error"));
onSubmit("create", async (fields) => enterRoom("create_room", await roomArgsFrom(fields)));
onSubmit("join", () => join({ code: byId("join-code", HTMLInputElement).value }));

/** @type {string | number | undefined} */
let userId;
session.onUser((user) => {
  const registered = user?.guest === false;
  byId("hall").hidden = false;
  byId("loading").hidden = true;
  byId("welcome").hidden = Boolean(user);
  byId("members-only").hidden = guestsMayPlay || registered;
  drawQuickTerms();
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
