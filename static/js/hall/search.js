/**
 * Waiting for a quick match.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room} from "../core/types.js"
 * @typedef {{game: string, hero?: string, deck?: string}} Wish The arguments of `queue`.
 */
import { Refusal, asRefusal } from "../core/api.js";
import { _, ngettext } from "../core/i18n.js";
import { factsOf } from "../room/terms.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { minutesAndSeconds } from "../ui/words.js";

const OFFER_BOT_AFTER_S = 15;
const TICK_MS = 250;
const FIXED_BY_SEARCH = ["main-button", "quick-match", "games-offered", "hero-choice", "deck-choice"];

/** @param {number} ms */
function pause(ms) {
  const seconds = Math.ceil(ms / 1000);
  return seconds > 90
    ? ngettext(
        "You left several quick matches at their start, so the next can start in %(count)s minute. You can play a bot or a friend meanwhile.",
        "You left several quick matches at their start, so the next can start in %(count)s minutes. You can play a bot or a friend meanwhile.",
        Math.ceil(seconds / 60),
      )
    : ngettext(
        "You left several quick matches at their start, so the next can start in %(count)s second. You can play a bot or a friend meanwhile.",
        "You left several quick matches at their start, so the next can start in %(count)s seconds. You can play a bot or a friend meanwhile.",
        seconds,
      );
}

/** @param {Refusal} refusal */
function explained({ status, code, message, retryAfterMs }) {
  /** @type {Record<string, string>} */
  const messages = {
    queue_paused: pause(retryAfterMs),
    people_only: _("Quick match is for people, and this account is a bot. It can play in any room."),
  };
  return new Refusal(status, { code, message: messages[code] ?? message });
}

export class Search {
  /** @type {number | null} Null unless searching. */
  #since = null;
  /** @type {Wish} */
  #wish = { game: "" };
  #button = byId("quick-match");
  #errorLine = byId("start-error");
  #connection;

  /**
   * @param {Connection} connection
   * @param {(wish: Wish) => Promise<unknown>} playBot
   */
  constructor(connection, playBot) {
    this.#connection = connection;
    onPress(byId("bot-instead"), () => playBot(this.#wish));
    onPress(byId("cancel-search"), () => this.cancel());
    connection.on("status_changed", () => this.#check().catch(asRefusal));
    setInterval(() => this.#draw(), TICK_MS);
    // Another tab would keep the place, and the match would start with nobody looking.
    addEventListener("pagehide", () => {
      if (this.active) connection.call("leave_queue").catch(asRefusal);
    });
  }

  get active() {
    return this.#since !== null;
  }

  /**
   * @param {Wish} wish
   * @param {HTMLElement} button The one that was pressed.
   * @param {HTMLElement} errorLine The one beside it.
   */
  async start(wish, button, errorLine) {
    [this.#wish, this.#button, this.#errorLine] = [wish, button, errorLine];
    setText(byId("searched-game"), _(factsOf(wish.game).title));
    await this.#queue();
    this.#since = performance.now();
    this.#draw();
    byId("cancel-search").focus({ preventScroll: true });
    this.follow((await this.#connection.deliver("look")).room);
  }

  /**
   * The place in the queue may have gone with the old socket.
   * @param {Room | null} room
   */
  async resume(room) {
    this.follow(room);
    if (room || !this.active) return;
    try {
      await this.#queue(() => this.active); // A busy server may make it wait past a cancellation.
      this.follow((await this.#connection.deliver("look")).room);
    } catch (error) {
      const { code, message } = asRefusal(error);
      if (code === "already_in_room") return; // Paired just now: the room's event follows.
      this.stop();
      this.#errorLine.textContent = message;
    }
  }

  /**
   * Any room ends the search: the pairing's, or one that another tab entered.
   * @param {Room | null} room
   */
  follow(room) {
    if (!room || !this.active) return;
    if (room.quick) location.assign(`/r/${room.code}`);
    else this.stop();
  }

  /** @returns {Promise<boolean>} False if a pairing came first. The page then goes to its match. */
  async cancel() {
    if (!this.active) return true;
    await this.#connection.deliver("leave_queue");
    const { room } = await this.#connection.deliver("look");
    this.follow(room);
    if (room?.quick) return false;
    this.stop();
    this.#button.focus({ preventScroll: true });
    return true;
  }

  stop() {
    this.#since = null;
    this.#draw();
  }

  /** The place in the queue belongs to the user, so any of their tabs can give it up. */
  async #check() {
    const since = this.#since;
    if (!this.active || (await this.#connection.deliver("status")).queued === this.#wish.game) return;
    const { room } = await this.#connection.deliver("look");
    if (room || since !== this.#since) return this.follow(room);
    this.stop();
    // A deck that is deleted or broken ends a search too, and an event of its own says so.
    if (!this.#wish.deck) toast(_("The search was stopped in another tab."), "plain");
    else this.#errorLine.textContent = _("The search has stopped.");
  }

  /** @param {() => boolean} [isWanted] */
  async #queue(isWanted) {
    try {
      await this.#connection.deliver("queue", this.#wish, ["already_in_room"], isWanted);
    } catch (error) {
      throw explained(asRefusal(error));
    }
  }

  #draw() {
    const seconds = Math.floor((performance.now() - (this.#since ?? 0)) / 1000);
    const offering = this.active && seconds >= OFFER_BOT_AFTER_S;
    byId("searching").hidden = !this.active;
    byId("bot-instead").hidden = !offering;
    for (const id of FIXED_BY_SEARCH) byId(id).toggleAttribute("disabled", this.active);
    if (this.active) setText(byId("waited"), minutesAndSeconds(seconds));
    const offer = _("Nobody yet. Keep waiting, or play a bot instead.");
    setText(byId("bot-offer"), offering ? offer : "");
  }
}
