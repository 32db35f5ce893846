/**
 * What a board for any number of seats has round its surface: the words, the list of moves, the
 * controls' place and the parts that the page fills. Its markup is templates/games/arena.html.
 *
 * @import {BoardOptions, Scene, Tell} from "./catalog.js"
 */
import { _ } from "../core/i18n.js";
import { el, fill, setText } from "../ui/dom.js";
import { shortened } from "../ui/words.js";
import { allowArrowKeys, buttonsIn } from "./keys.js";
import { copyOfTemplate, partOf } from "./markup.js";

/** @param {Scene} scene */
export const latestEvents = ({ entries, ply }) =>
  entries.find((entry) => entry.ply === ply)?.events ?? [];

export class Arena {
  #told = "";
  #listed = "";
  #game;
  #replay;

  /**
   * @param {string} templateId
   * @param {{title: string, tell: Tell}} game
   * @param {BoardOptions} options
   */
  constructor(templateId, game, { seat, replay = false }) {
    this.element = copyOfTemplate(templateId);
    this.element.classList.add(templateId);
    this.dock = this.part("dock");
    this.banner = this.part("banner");
    this.chatSlot = this.part("talk");
    this.moves = this.part("log");
    this.controls = this.part("controls");
    /** The seat that is played from here, if any. */
    this.seat = replay ? null : seat;
    this.controls.hidden = this.seat === null;
    this.#game = game;
    this.#replay = replay;
    setText(this.part("title"), _(game.title));
    if (!replay) allowArrowKeys(this.element, this);
  }

  /** The controls that the arrow keys move over, as they lie on the screen. */
  rows() {
    const buttons = buttonsIn(this.controls);
    const tops = new Set(buttons.map(({ offsetTop }) => offsetTop));
    return [...tops].map((top) => buttons.filter(({ offsetTop }) => offsetTop === top));
  }

  /** Where the first arrow key leads. */
  start() {
    const buttons = buttonsIn(this.controls);
    return buttons.find((button) => button.matches(".primary")) ?? buttons[0];
  }

  /** @param {string} name */
  part(name) {
    return partOf(this.element, name);
  }

  /**
   * Says what has just happened, and lists all that has.
   * @param {Scene} scene
   */
  narrate(scene) {
    const { names, ply, turn, entries, preface = "", ending, annulled } = scene;
    this.element.dataset.ply = `${ply}`;
    this.element.classList.toggle("my-turn", turn !== null && turn === this.seat);
    if (!this.#told) queueMicrotask(() => this.catchFocus()); // once the page has shown the board
    const viewpoint = { names: names.map(shortened), seat: this.seat };
    const latest = annulled ? [{ type: "void" }] : latestEvents(scene);
    const story = ply ? this.#game.tell(latest, viewpoint) : preface;
    const told = JSON.stringify([ply, story]);
    // A new node, so that a screen reader says the same move again when it is played again.
    if (told !== this.#told) fill(this.part("story"), el("span", {}, story || ending?.reason));
    this.#told = told;
    const listed = JSON.stringify([ply, entries.length, names]);
    if (this.#replay || listed === this.#listed) return;
    this.#listed = listed;
    const lines = entries
      .filter((entry) => entry.ply <= ply)
      .map((entry) => el("li", { value: entry.ply }, this.#game.tell(entry.events, viewpoint)));
    fill(this.moves, ...lines.reverse());
  }

  /**
   * @param {Scene} scene
   * @param {string} [advice] For the viewer, in place of whose turn it is.
   */
  advise({ names, turn, ending, sending }, advice) {
    let text = ending?.headline ?? "";
    if (turn !== null) {
      const name = shortened(names[turn]);
      text = turn === this.seat ? _("Your turn") : _("%(name)s’s turn", { name });
    }
    setText(this.part("guide"), sending ? _("Sending your move…") : advice || text);
    this.part("guide").classList.remove("refused");
  }

  /** @param {string} text */
  refuse(text) {
    setText(this.part("guide"), text);
    this.part("guide").classList.add("refused");
  }

  /** The keyboard's focus falls to what is round the board when the button that had it goes away. */
  catchFocus() {
    const fallen = document.activeElement?.contains(this.element);
    if (fallen) this.controls.focus({ preventScroll: true });
  }
}
