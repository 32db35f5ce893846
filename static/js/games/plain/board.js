/**
 * The board of any game that has none of its own: its view, and a button for each prompted action.
 *
 * @import {Action} from "../../core/types.js"
 * @import {BoardOptions, Scene, Tell} from "../catalog.js"
 */
import { el, fill } from "../../ui/dom.js";
import { Arena } from "../arena.js";
import { drawValue } from "./drawing.js";
import { label, tell } from "./words.js";

export { tell };

/** @param {BoardOptions} options */
export const createBoard = (options) => new PlainBoard(options);

export class PlainBoard extends Arena {
  #drawn = "";
  #offered = "";
  #sending = false;
  #send;

  /**
   * @param {BoardOptions} options
   * @param {Tell} [words]
   */
  constructor(options, words = tell) {
    super("plain-board", { title: options.title, tell: words }, options);
    this.#send = options.send;
    this.players = options.plates.map((plate) => {
      const own = el("div", { class: "plain-view" });
      return { plate, own, box: el("div", { class: "plain-player" }, plate, own) };
    });
    fill(this.part("players"), ...this.players.map(({ box }) => box));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const drawn = JSON.stringify([scene.ply, scene.turn, scene.names, scene.sending]);
    this.narrate(scene);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#sending = Boolean(scene.sending);
    this.advise(scene);
    this.drawView(scene);
    this.drawPrompt(scene);
  }

  /** @param {Action} action */
  send(action) {
    if (!this.#sending) this.#send(action);
  }

  /** @param {string} text */
  explain(text) {
    this.refuse(text);
  }

  /**
   * A list called `players`, with an item for each seat, is shared out among the name plates.
   * @param {Scene} scene
   */
  drawView({ view, names, turn }) {
    const { players, ...rest } = view;
    const bySeat = Array.isArray(players) && players.length >= names.length;
    const common = bySeat ? rest : view;
    this.players.forEach(({ own, box }, seat) => {
      box.hidden = !names[seat];
      box.classList.toggle("on-turn", seat === turn);
      fill(own, bySeat && drawValue(players[seat] ?? null, names));
    });
    this.part("view").hidden = !Object.keys(common).length;
    fill(this.part("view"), drawValue(common, names));
  }

  /** @param {Scene} scene */
  drawPrompt({ prompt, names }) {
    if (!this.#sending) this.controls.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    const offered = JSON.stringify([prompt, names]);
    if (offered === this.#offered) return;
    this.#offered = offered;
    const hadFocus = this.controls.contains(document.activeElement);
    const buttons = prompt.map((action) => {
      const button = el("button", { class: "button", type: "button" }, label(action, names));
      button.addEventListener("click", () => {
        if (this.#sending) return;
        button.setAttribute("aria-busy", "true");
        this.#send(action);
      });
      return button;
    });
    fill(this.controls, ...buttons);
    if (hadFocus) this.catchFocus();
  }
}
