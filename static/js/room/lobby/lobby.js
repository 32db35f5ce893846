/**
 * The room before a match: its link, its seats, and the calls that `room.prompt` offers.
 *
 * @import {Room} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { asRefusal } from "../../core/api.js";
import { _, ngettext } from "../../core/i18n.js";
import { DeckPicker } from "../../decks/picker.js";
import { confirm } from "../../ui/confirm.js";
import { byId, fill, setText } from "../../ui/dom.js";
import { onPress } from "../../ui/forms.js";
import { toast } from "../../ui/notices.js";
import { expectMatchIn, expectsMatchIn } from "../expected.js";
import { HeroPicker, botHero, offerBotHeroes } from "../hero-picker.js";
import { goTo } from "../leaving.js";
import { isAskedToBeReady, mySeat, sayReady, waitingFor, withdrawButton } from "../readiness.js";
import { seriesScore } from "../series.js";
import { setLine, whyClosed } from "../set-notice.js";
import { drawTerms, factsOf, linkToRules } from "../terms.js";
import { seatRows } from "./seats.js";
import { bindSharing } from "./share.js";

const BUTTONS = { "add-bot": "add_bot", leave: "leave_room", close: "close_room" };
const STARTING = ["add_bot", "ready", "unready", "start_game"];

export class Lobby {
  /** @type {Room | null} */
  #room = null;
  /** @type {{hero?: string, deck?: string} | null} Shown as chosen until the server has it. */
  #wish = null;
  // Rows that are drawn anew lose the keyboard's focus, so that is done only when they change.
  #drawnSeats = "";
  #drawnSet = "";
  #heroPicker = new HeroPicker(byId("hero-choice"), (hero) => this.#change({ hero }));
  #deckPicker = new DeckPicker(byId("deck-choice"), (deck) => this.#change({ deck }));
  #page;
  #withdraw;

  /**
   * @param {string} code
   * @param {Page} page
   */
  constructor(code, page) {
    const { connection } = page;
    this.#page = page;
    bindSharing(code);
    onPress(byId("ready"), () => sayReady(connection));
    this.#withdraw = withdrawButton(connection);
    byId("lobby-status").parentElement?.append(" ", this.#withdraw);
    onPress(byId("start"), () => connection.deliver("start_game", {}, ["game_started"]));
    for (const button of byId("add-bot").querySelectorAll("button")) {
      const bot = () => ({ level: button.value, hero: botHero(this.#room?.game ?? "") });
      onPress(button, () => connection.deliver("add_bot", bot(), ["room_full"]));
    }
    onPress(byId("leave"), () => page.leave());
    onPress(byId("close"), () => this.#close());
  }

  /** @param {Room} room */
  draw(room) {
    this.#room = room;
    const { game, spectators } = room;
    const closed = whyClosed(room);
    const prompt = room.prompt.filter((call) => !closed || !STARTING.includes(call));
    this.#drawSet(room);
    this.#drawSeats(room);
    this.#drawPickers(room);
    offerBotHeroes(byId("bot-hero", HTMLSelectElement), game);
    for (const [id, call] of Object.entries(BUTTONS)) byId(id).hidden = !prompt.includes(call);
    // It stays once pressed, so that “I’m not ready” does not slide under the finger.
    byId("ready").hidden = !isAskedToBeReady({ ...room, prompt }) && !prompt.includes("unready");
    byId("ready").setAttribute("aria-disabled", `${prompt.includes("unready")}`);
    this.#withdraw.hidden = !prompt.includes("unready");
    byId("start").hidden = room.start !== "host" || !prompt.includes("start_game");
    byId("room-name").hidden = !room.name;
    setText(byId("room-name"), room.name ?? "");
    setText(byId("room-game"), _(factsOf(game).title));
    setText(byId("lobby-series"), seriesScore(room));
    setText(byId("lobby-status"), closed || (room.tournament ? "" : waitingFor(room)));
    const audience = ngettext("%(count)s watching", "%(count)s watching", spectators);
    setText(byId("lobby-audience"), spectators ? audience : "");
    drawTerms(byId("room-options"), room);
    linkToRules(byId("lobby-rules-link", HTMLAnchorElement), game);
    byId("lobby").dataset.game = game;
    byId("sharing").hidden = Boolean(room.reserved || room.tournament);
    if (!closed) this.#readyIfExpected(room);
  }

  /** @param {Room} room */
  #readyIfExpected(room) {
    const allHere = room.seats.every((seat) => seat?.connected) && !document.hidden;
    if (!allHere || !isAskedToBeReady(room) || !expectsMatchIn(room.code)) return;
    expectMatchIn("");
    byId("ready").click();
  }

  /** @param {Room} room */
  #drawSet(room) {
    const shown = JSON.stringify(room.set);
    if (shown !== this.#drawnSet) fill(byId("room-set"), ...setLine(room));
    this.#drawnSet = shown;
  }

  /** @param {Room} room */
  #drawPickers(room) {
    const seat = room.status === "waiting" && !room.tournament && !whyClosed(room) ? mySeat(room) : null;
    const { hero, deck } = { hero: null, deck: null, ...seat, ...(seat && this.#wish) };
    const { uses_decks } = factsOf(room.game);
    this.#heroPicker.draw(room.game, uses_decks ? null : hero);
    const decks = { set: room.options.set, version: room.set?.version, seated: deck ?? undefined };
    this.#deckPicker.draw(uses_decks && seat ? decks : null);
  }

  /** @param {Room} room */
  #drawSeats(room) {
    const seats = room.seats.map((seat) => seat && { ...seat, away_ms: null });
    const shown = JSON.stringify([seats, room.seat, room.host, room.prompt, room.series]);
    if (shown === this.#drawnSeats) return;
    this.#drawnSeats = shown;
    const list = byId("seats");
    const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
    fill(list, ...seatRows(room, this.#page));
    const successor = list.children[focused]?.querySelector(".button") ?? list;
    if (focused >= 0 && successor instanceof HTMLElement) successor.focus();
  }

  /** @param {{hero?: string, deck?: string}} wish */
  async #change(wish) {
    this.#wish = wish;
    try {
      await this.#page.connection.deliver("take_seat", { seat: this.#room?.seat, ...wish });
    } catch (error) {
      toast(asRefusal(error).message, "bad");
    }
    await this.#page.look();
    if (this.#wish === wish) this.#wish = null;
    this.#page.onChange();
  }

  async #close() {
    const sure = await confirm({
      title: _("Close this room?"),
      text: _("Everybody in it loses their seat, and its link stops working."),
      yes: _("Close the room"),
      no: _("Keep it open"),
    });
    if (!sure) return;
    await this.#page.connection.deliver("close_room", {}, ["not_in_room"]);
    await goTo("/");
  }
}
