/**
 * The home page's one primary button: back to the player's room, or else their usual game, or else
 * a newcomer's first level.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room} from "../core/types.js"
 * @typedef {{game: string, opponent: "level" | "bot" | "stranger" | "friend",
 *   level?: {number: number, title?: string}, bot_level?: string, options?: object, hero?: string,
 *   deck?: {id: string, name: string, own: boolean}, broken_deck?: string}} Usual
 */
import { asRefusal } from "../core/api.js";
import { _, isolated } from "../core/i18n.js";
import * as session from "../core/session.js";
import { guestsMayPlay, siteGames } from "../core/site.js";
import { heroPortrait } from "../games/heroes/portrait.js";
import { favouriteHero } from "../room/hero-picker.js";
import { isCalledTo, isInMidSeries, quit } from "../room/leaving.js";
import { heroTitle, isLevel } from "../room/terms.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { namesBySeat } from "../ui/words.js";
import { bindCurrentRoom, drawCurrentRoom } from "./current-room.js";
import { gameNamed } from "./game-picker.js";
import { hasQueue } from "./tables.js";

const SETTLE_MS = 500;
const offered = siteGames.filter((game) => game.offered);

/** @returns {Usual} */
function firstGame() {
  const taught = offered.filter((game) => game.taught_by);
  const levels = (taught.find(({ name }) => name === "warbands") ?? taught[0])?.taught_by;
  if (levels) return { game: levels, opponent: "level", level: { number: 1 } };
  const { name } = gameNamed(offered[0]?.name);
  return { game: name, opponent: "bot", hero: favouriteHero(name) };
}

/**
 * No match is on, and no other person is there or expected.
 * @param {Room} room
 */
const isSpent = (room) =>
  room.status === "waiting" &&
  room.seat !== null &&
  !isLevel(room) &&
  !isInMidSeries(room) &&
  (room.tournament
    ? !isCalledTo(room)
    : room.seats.every((other, seat) => seat === room.seat || other?.level || (room.quick && !other?.connected)));

/**
 * @param {Usual} usual
 * @returns {[action: string, ...details: (string | undefined)[]]}
 */
function words({ game: name, opponent, level, bot_level = "easy", hero, deck }) {
  if (level) {
    const taught = offered.find((game) => game.taught_by === name);
    const title = taught ? _(taught.title) : _("Campaign");
    return [_("Play level %(number)s", level), title, level.number > 1 ? _(level.title ?? "") : _("Learn by playing")];
  }
  const game = gameNamed(name);
  const brought = deck ? isolated(deck.name) : hero && heroTitle(hero);
  if (opponent === "friend") return [_("Invite a friend"), _(game.title), brought];
  if (opponent === "stranger") return [hasQueue(game) ? _("Quick match") : _("Find a table"), _(game.title), brought];
  const [bot] = namesBySeat([{ seat: 0, username: "", level: bot_level }]);
  return [game.seats > 2 ? _("Play bots") : _("Play a bot"), _(game.title), bot, brought];
}

export class MainButton {
  /** @type {Usual | null} Null until it is known. */
  #usual = null;
  /** @type {Room | null} */
  #room = null;
  #shown = "";
  #timer = 0;
  #connection;
  #isStarting;

  /**
   * @param {Connection} connection
   * @param {(usual: Usual) => Promise<unknown>} play
   * @param {() => boolean} isStarting Whether a game is being started from this page.
   */
  constructor(connection, play, isStarting) {
    this.#connection = connection;
    this.#isStarting = isStarting;
    bindCurrentRoom(connection);
    onPress(byId("main-button"), () => this.#press(play), byId("main-error"));
    connection.onHello(() => this.#load());
    // They may have played, or changed a deck, in another tab.
    connection.onWake(() => this.#load());
    connection.on("game_over", () => this.#load());
    /** @type {string | number | undefined} */
    let userId;
    session.onUser((user) => {
      if (user && user.id === userId) return this.#draw();
      // A visitor who has just become a guest keeps the button that they pressed.
      if (userId || !user) this.#usual = user ? null : firstGame();
      userId = user?.id;
      this.#room = null;
      this.showRoom(null);
    });
  }

  /** @param {Room | null} room */
  showRoom(room) {
    if (this.#room && this.#room.code !== room?.code) this.#load();
    this.#room = room;
    drawCurrentRoom(this.#spentRoom ? null : room);
    this.#draw();
  }

  get #spentRoom() {
    return this.#room && isSpent(this.#room) ? this.#room : null;
  }

  /** @param {(usual: Usual) => Promise<unknown>} play */
  async #press(play) {
    const usual = this.#usual;
    try {
      if (this.#spentRoom) await quit(this.#connection);
      if (usual) await play(usual);
    } catch (error) {
      this.#load(); // Its deck or its game may be gone.
      throw error;
    }
  }

  async #load() {
    if (!session.currentUser()) return;
    try {
      const { usual } = await this.#connection.deliver("usual_game");
      if (this.#usual && this.#isStarting()) return;
      this.#usual = usual ?? firstGame();
    } catch (error) {
      // With 401, somebody else has signed in, and their hello asks again.
      if (asRefusal(error).status !== 401) this.#usual ??= firstGame();
    }
    this.#draw();
  }

  #draw() {
    const usual = this.#usual;
    byId("members-only").hidden = guestsMayPlay || session.currentUser()?.guest === false;
    byId("usual").hidden = !usual;
    if (usual) this.#drawUsual(usual);

    // A press that was aimed at one thing must not start another.
    const shown = byId("current-room").hidden ? `${usual ? words(usual) : ""}` : "room";
    if (this.#shown && shown !== this.#shown) {
      byId("main").classList.add("changing");
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => byId("main").classList.remove("changing"), SETTLE_MS);
    }
    this.#shown = shown;
  }

  /** @param {Usual} usual */
  #drawUsual(usual) {
    const [action, ...details] = words(usual);
    const label = el("span", {}, el("strong", {}, action), " ", el("small", {}, details.filter(Boolean).join(" · ")));
    const button = byId("main-button");
    if (button.textContent !== label.textContent) {
      fill(button, usual.hero ? heroPortrait(usual.hero.toLowerCase()) : icon("play"), label);
    }
    const newcomer = session.currentUser() ? "" : _("No sign-up needed.");
    const broken = usual.broken_deck && _("“%(name)s” cannot be played yet.", { name: usual.broken_deck });
    const back = this.#spentRoom && el("a", { href: `/r/${this.#spentRoom.code}` }, _("Back to your room"));
    fill(byId("main-note"), broken ? el("a", { href: "/decks/" }, broken) : newcomer, " ", back);
  }
}
