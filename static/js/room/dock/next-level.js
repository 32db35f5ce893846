/**
 * What can follow a level.
 *
 * @import {Level, Room, Snapshot} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { asRefusal } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { siteGames } from "../../core/site.js";
import { el, setText } from "../../ui/dom.js";
import { button } from "./button.js";

export class NextLevel {
  #number = 0;
  /** @type {Level[] | null} */
  #levels = null;
  #game = "";
  #note = el("p", { class: "note fine", role: "status" });
  #people = el("a", { class: "button primary", href: "/" }, _("Play a person"));
  #decks = el("a", { class: "button", href: "/decks/" }, _("Decks"));
  #page;
  #next;
  #again;
  #real;
  #all;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#next = button(_("Next level"), () => page.startLevel(this.#number + 1), "primary");
    this.#again = button(_("Try again"), () => page.startLevel(this.#number), "primary");
    this.#real = button(_("Play a real match"), async () => this.#taught && page.playEasyBot(this.#taught), "primary");
    this.#all = button(_("All levels"), () => page.leave());
    const buttons = [this.#next, this.#real, this.#people, this.#again, this.#decks, this.#all];
    this.element = el("div", { class: "sequel" }, this.#note, el("div", { class: "row" }, ...buttons));
  }

  /** The game that these levels lead to, if there is just one. */
  get #taught() {
    const taught = siteGames.filter((game) => game.taught_by === this.#game);
    return taught.length === 1 && taught[0].offered ? taught[0] : null;
  }

  /**
   * Learns the levels' names before one ends, so that no button moves afterwards.
   * @param {string} game
   */
  async prepare(game) {
    if (this.#game === game) return;
    [this.#game, this.#levels] = [game, null];
    try {
      const { levels } = await this.#page.connection.deliver("campaign", { game });
      if (this.#game === game) this.#levels = levels;
      this.#page.onChange();
    } catch (error) {
      asRefusal(error); // The server still knows whether there is a next level.
    }
  }

  /**
   * @param {Snapshot} match
   * @param {Room} room
   */
  draw({ result, seat }, room) {
    this.#number = room.options.level;
    const won = seat !== null && Boolean(result?.winners.includes(seat));
    const next = this.#levels?.find(({ number }) => number === this.#number + 1);
    const finished = won && this.#levels !== null && !next;
    this.#next.hidden = !won || finished;
    const taught = finished ? this.#taught : null;
    this.#real.hidden = !taught;
    this.#people.hidden = !finished || Boolean(taught);
    this.#decks.hidden = !taught?.uses_decks;
    this.#all.hidden = !this.#decks.hidden; // Three buttons would not fit a phone.
    this.#again.hidden = won;
    const coming = won && next ? _("Next: %(title)s", { title: _(next.title) }) : "";
    const done = taught ? _("You know enough to face the easy bot.") : _("You have won every level.");
    setText(this.#note, finished ? done : coming);
  }
}
