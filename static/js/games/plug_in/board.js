/**
 * A plug-in's own board, in the plain board's frame. If the plug-in's script fails, the plain
 * board takes over, so that the match can go on.
 *
 * @import {PlugIn} from "../../plug-in.js"
 * @import {BoardModule, BoardOptions, Scene, Tell} from "../catalog.js"
 */
import { _ } from "../../core/i18n.js";
import "../../plug-in.js"; // so that it is fetched as patiently as this file
import { el } from "../../ui/dom.js";
import { tellServerEvent } from "../../ui/words.js";
import { latestEvents } from "../arena.js";
import { buttonsIn } from "../keys.js";
import { PlainBoard } from "../plain/board.js";
import { tellEvent } from "../plain/words.js";

/**
 * @param {string} address Of the plug-in's board.js.
 * @returns {Promise<BoardModule>}
 */
export async function importPlugIn(address) {
  /** @type {PlugIn | null} */
  const plugIn = await import(address).catch((error) => {
    console.error(address, error);
    return null;
  });
  /** @type {PlugInBoard | undefined} */
  let shown;

  // A fault in one of its listeners may leave the player with no way to move.
  const folder = address.replace(/board\.js$/, "");
  /** @param {Error | undefined} error */
  const fallBackIfItsOwn = (error) => error?.stack?.includes(folder) && shown?.fallBack();
  addEventListener("error", ({ error }) => fallBackIfItsOwn(error));
  addEventListener("unhandledrejection", ({ reason }) => fallBackIfItsOwn(reason));

  const tell = wordsOf(plugIn);
  return { tell, createBoard: (options) => (shown = new PlugInBoard(options, tell, plugIn)) };
}

/**
 * @param {PlugIn | null} plugIn
 * @returns {Tell}
 */
const wordsOf = (plugIn) => (events, viewpoint) => {
  const sentences = events.map((event) => {
    try {
      const told = tellServerEvent(event, viewpoint) || plugIn?.tell?.(event, viewpoint.names);
      if (typeof told === "string") return told;
    } catch (error) {
      console.error(error);
    }
    return tellEvent(event, viewpoint);
  });
  return sentences.filter(Boolean).join(" ");
};

class PlugInBoard extends PlainBoard {
  #surface = el("div", { class: "plug-in-surface" });
  /** @type {ReturnType<PlugIn["createBoard"]> | null} Null once it has failed. */
  #own = null;
  /** @type {Set<string>} */
  #ownActions = new Set();
  /** @type {Scene | null} */
  #scene = null;
  #position = "";

  /**
   * @param {BoardOptions} options
   * @param {Tell} tell
   * @param {PlugIn | null} plugIn
   */
  constructor(options, tell, plugIn) {
    super(options, tell);
    this.part("view").after(this.#surface);
    if (!plugIn) {
      this.fallBack();
      return;
    }
    this.#attempt(() => {
      const { seat, plates } = options;
      const send = this.send.bind(this);
      this.#ownActions = new Set(plugIn.ownActions);
      this.#own = plugIn.createBoard({ surface: this.#surface, plates: [...plates], seat, send });
      if (!this.#own?.draw) throw new TypeError("createBoard must return an object with `draw`");
    });
  }

  /** @param {() => void} work */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.fallBack();
    }
  }

  fallBack() {
    if (!this.#surface.parentNode) return;
    const why = _("This game’s own board has failed, so here is the plain one.");
    this.#surface.replaceWith(el("p", { class: "muted fine centred", role: "status" }, why));
    this.#own = null;
    this.#ownActions.clear();
    for (const { box, plate } of this.players) box.prepend(plate);
    if (!this.#scene) return;
    this.drawView(this.#scene);
    this.drawPrompt(this.#scene);
    this.catchFocus();
  }

  /** @param {Scene} scene */
  drawView(scene) {
    const { ply, view, prompt, turn, names, sending } = scene;
    this.#scene = scene;
    this.#surface.setAttribute("aria-busy", `${Boolean(sending)}`);
    const position = JSON.stringify([ply, turn, names]);
    if (position !== this.#position) {
      this.#position = position;
      const hadFocus = this.#surface.contains(document.activeElement);
      // A copy, so that a board may sort a hand in place.
      const copy = structuredClone({ view, prompt, events: latestEvents(scene), turn, names });
      this.#attempt(() => this.#own?.draw(copy));
      if (hadFocus) this.catchFocus();
    }
    super.drawView(this.#own ? { ...scene, view: {} } : scene);
    for (const { box, plate } of this.players) {
      if (this.#surface.contains(plate)) box.hidden = true;
      else if (!box.contains(plate)) box.prepend(plate);
    }
  }

  /** @param {Scene} scene */
  drawPrompt(scene) {
    const prompt = scene.prompt.filter(({ type }) => !this.#ownActions.has(type));
    super.drawPrompt({ ...scene, prompt });
  }

  #buttons() {
    return buttonsIn(this.#surface).filter((button) => !button.matches(":disabled, .plate *"));
  }

  rows() {
    return [this.#buttons(), ...super.rows()].filter((row) => row.length);
  }

  start() {
    return this.#buttons()[0] ?? super.start();
  }
}
