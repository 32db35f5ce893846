/**
 * The home page: every way to start a game, the public rooms, and shouts.
 *
 * @import {Look, Options} from "../core/types.js"
 * @import {Usual} from "../hall/main-button.js"
 * @import {Wish} from "../hall/search.js"
 */
import { asRefusal } from "../core/api.js";
import { ROOM_EVENTS } from "../core/connection.js";
import { recall, remember } from "../core/remembered.js";
import * as session from "../core/session.js";
import { siteGames } from "../core/site.js";
import { rememberDeck } from "../decks/choice.js";
import { roomForBots, seatBots } from "../hall/bots.js";
import { begin, enter, playLevel } from "../hall/entrance.js";
import { fetchRoomAhead } from "../hall/fetch-ahead.js";
import { bindGamePicker, chooseGame, chosenGame, gameNamed } from "../hall/game-picker.js";
import { MainButton } from "../hall/main-button.js";
import { bindRoomForm, drawRoomForm, prepareOpenOffer, roomArgsFrom } from "../hall/room-form.js";
import { drawHall } from "../hall/rooms.js";
import { Search } from "../hall/search.js";
import { findTable, hasQueue } from "../hall/tables.js";
import { entrantForAnyGame, ownEntrant } from "../room/entrant.js";
import { goTo } from "../room/leaving.js";
import { bindYourTurn } from "../slow/your-turn.js";
import { Chat } from "../ui/chat.js";
import { byId } from "../ui/dom.js";
import { onPress, onSubmit } from "../ui/forms.js";
import { connection, startShell } from "../ui/shell.js";

let entering = false;

const search = new Search(connection, (wish) => playBots(recall("bot") ?? "easy", wish));
const main = new MainButton(connection, playUsual, () => entering || search.active);
const shouts = new Chat((text) => connection.call("shout", { text }));

/** @param {Look} seen */
function onHello({ room, started }) {
  if (started) goToBoard(room);
  main.showRoom(room);
  search.resume(room);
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

async function look() {
  try {
    const { room } = await connection.call("look");
    // The button that was pressed stays as it is until the page is left.
    if (!entering) main.showRoom(room);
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
    const explained = ["room_full", "game_started", "registered_only", "bad_deck", "bad_request"];
    const digits = code.replace(/^.*\/r\//, "").replace(/\D/g, "");
    if (!explained.includes(asRefusal(error).code) || digits.length < 6) throw error;
    await goTo(`/r/${digits.slice(0, 6)}`);
  }
}

/** @param {string} code As it was typed. An offer's page shows its terms before anybody takes it. */
async function followCode(code) {
  const { offer } = await connection.deliver("check_room", { code });
  return offer ? goTo(`/r/${offer.code}`) : join({ code });
}

/** @param {{options: Partial<Options>}} args Those of `create_room`. */
async function create(args) {
  if (!args.options.turn_days) return enterRoom("create_room", args);
  // An offer takes no seat, so nothing has to be given up for it.
  await session.playAsGuest();
  const { code } = await connection.deliver("create_room", args);
  return goTo(`/r/${code}`);
}

/**
 * @param {string} level
 * @param {Wish} [wish] Or else what the pickers show.
 */
async function playBots(level, wish) {
  const game = wish ? gameNamed(wish.game) : chosenGame();
  remember("bot", level);
  return enterRoom("create_room", await roomForBots(game, wish), () => seatBots(connection, game, level));
}

/**
 * @param {Wish} wish
 * @param {HTMLElement} button
 * @param {HTMLElement} errorLine
 */
function playStranger(wish, button, errorLine) {
  if (!hasQueue(gameNamed(wish.game))) return findTable(connection, wish.game, enterRoom);
  return begin(connection, () => search.start(wish, button, errorLine));
}

/** @param {Usual} usual */
function playUsual({ game, opponent, level, bot_level = "easy", hero, deck, options }) {
  if (level) {
    remember("game", siteGames.find(({ taught_by }) => taught_by === game)?.name ?? "");
    return playLevel(connection, game, level.number, enterRoom);
  }
  // "New opponent" goes by these.
  if (deck) rememberDeck(deck);
  else if (hero) remember("hero", hero);
  chooseGame(game);
  const wish = deck ? { game, deck: deck.id } : { game, hero };
  if (opponent === "bot") return playBots(bot_level, wish);
  if (opponent === "stranger") return playStranger(wish, byId("main-button"), byId("main-error"));
  return enterRoom("create_room", { ...wish, options: { ...options, set: undefined }, start: "ready" });
}

async function quickMatch() {
  const game = chosenGame().name;
  return playStranger({ game, ...(await ownEntrant(game)) }, byId("quick-match"), byId("start-error"));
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
bindYourTurn();
bindGamePicker(drawRoomForm);
bindRoomForm();
onPress(byId("quick-match"), quickMatch, byId("start-error"));
for (const button of byId("bots").querySelectorAll("button")) {
  onPress(button, () => playBots(button.value), byId("bots-error"));
}
onPress(byId("play-as-guest"), session.playAsGuest);
onSubmit("create", async (fields) => create(await roomArgsFrom(fields)));
onSubmit("join", () => followCode(byId("join-code", HTMLInputElement).value));
byId("to-offer").addEventListener("click", () => {
  prepareOpenOffer();
  byId("create").scrollIntoView();
  byId("create-submit").focus();
});
byId("to-friend").addEventListener("click", () => {
  byId("play").scrollIntoView();
  byId("create-submit").focus();
});

/** @type {string | number | undefined} */
let userId;
session.onUser((user) => {
  byId("hall").hidden = false;
  byId("loading").hidden = true;
  byId("welcome").hidden = Boolean(user);
  shouts.allowSpeaking(user?.guest === false);
  if (user?.id !== userId) search.stop();
  userId = user?.id;

  // A deck's "Play" leads to #play, and "New opponent" to #quick.
  const { hash } = location;
  if (hash !== "#play" && hash !== "#quick") return;
  history.replaceState(null, "", "/");
  byId("chosen").scrollIntoView();
  // Another site's link must not start a search.
  if (hash === "#quick" && user && document.referrer.startsWith(`${location.origin}/`)) byId("quick-match").click();
});
