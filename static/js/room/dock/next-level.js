/**
 * What can follow a level.
 *
 * @import {Level, Room, Snapshot} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { asRefusal } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { el, setText } from "../../ui/dom.js";
import { button } from "./button.js";

export class NextLevel {
  #number = 0;
  /** @type {Level[] | null} */
  #levels = null;
  #game = "";
  #note = el("p", { class: "note fine", role: "status" });
  #people = el("a", { class: "button primary", href: "/" }, _("Play a person"));
  #page;
  #next;
  #again;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#next = button(_("Next level"), () => page.startLevel(this.#number + 1), "primary");
    this.#again = button(_("Try again"), () => page.startLevel(this.#number), "primary");
    const all = button(_("All levels"), () => page.leave());
    const buttons = el("div", { class: "row" }, this.#next, this.#people, this.#again, all);
    this.element = el("div", { class: "sequel" }, this.#note, buttons);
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
    this.#people.hidden = !finished;
    this.#again.hidden = won;
    const coming = won && next ? _("Next: %(title)s", { title: _(next.title) }) : "";
    setText(this.#note, finished ? _("You have won every level.") : coming);
  }
}
