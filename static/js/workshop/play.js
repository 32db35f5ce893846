/**
 * The buttons that start a match with a set. Their page loads css/workshop/play.css.
 *
 * @import {Look, Room} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import * as session from "../core/session.js";
import { siteGames } from "../core/site.js";
import { deckToPlay, lastDeck } from "../decks/choice.js";
import { seatBots } from "../hall/bots.js";
import { agreesToDropTry, enter } from "../hall/entrance.js";
import { agreesToLeaveSeries, goTo } from "../room/leaving.js";
import { el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { connection } from "../ui/shell.js";

const LEVELS = { easy: _("Easy bot"), normal: _("Normal bot"), hard: _("Hard bot") };

/**
 * Its link may have been sent already, and its next match takes the set's latest version.
 * @param {Room} room
 * @param {string} set
 */
const isForFriends = (room, set) =>
  room.options.set === set && !room.quick && room.seat !== null && !room.seats.some((seat) => seat?.level);

/**
 * @param {string} set
 * @param {string} [level] A bot's. Without it, the room waits for a friend.
 */
async function play(set, level) {
  await session.playAsGuest();
  const deck = lastDeck(set) && (await deckToPlay(set)).id;
  /** @type {Look} */
  const seen = await connection.deliver("look");
  if (!level && seen.room && isForFriends(seen.room, set)) {
    const { code, seat, status } = seen.room;
    if (deck && status === "waiting") await connection.deliver("take_seat", { seat, deck }, ["game_started"]);
    return goTo(`/r/${code}`);
  }
  if (!(await agreesToDropTry(seen)) || !(await agreesToLeaveSeries(seen.room))) return;
  const game = siteGames.find(({ uses_decks }) => uses_decks) ?? siteGames[0];
  const room = { game: game.name, deck };
  if (!level) return enter(connection, "create_room", { ...room, options: { set }, start: "ready" });
  // If the bot is refused, the new room's page is the place to try again.
  const seatBot = () => seatBots(connection, game, level).catch(asRefusal);
  return enter(connection, "create_room", { ...room, options: { set, turn_seconds: null } }, seatBot);
}

/**
 * @param {object} options
 * @param {string} options.setId
 * @param {() => Promise<boolean>} [options.before] Runs first. False calls the match off.
 */
export function playButtons({ setId, before = async () => true }) {
  const levels = Object.entries(LEVELS).map(([value, name]) => el("option", { value }, name));
  const level = el("select", { "aria-label": _("The bot’s strength") }, ...levels);
  level.value = recall("bot") ?? "normal";
  level.addEventListener("change", () => remember("bot", level.value));
  const friend = el("button", { class: "button primary", type: "button" }, _("Play a friend"));
  const bot = el("button", { class: "button", type: "button" }, _("Play a bot"));
  const error = el("p", { class: "error", role: "alert" });
  onPress(friend, async () => (await before()) && play(setId), error);
  onPress(bot, async () => (await before()) && play(setId, level.value), error);
  return el("div", { class: "play-buttons" }, friend, el("div", { class: "row" }, bot, level), error);
}
