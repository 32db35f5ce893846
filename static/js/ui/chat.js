/**
 * A list of chat lines and the form under it, for a room or the hall. Its markup is
 * templates/parts/chat.html.
 *
 * @import {Line} from "../core/types.js"
 * @import {Card} from "./player-card.js"
 */
import { isBlocked, onBlocks } from "../core/blocks.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, el } from "./dom.js";
import { onSubmit } from "./forms.js";
import { playerButton } from "./player-card.js";

const MOST_LINES = 200;
const NEAR_END_PX = 40;

export class Chat {
  /** @type {{id: number, username: string, item: HTMLElement}[]} Oldest first. */
  #shown = [];
  /** @type {Set<number>} Hidden by a moderator: a late answer must not bring one back. */
  #hiddenIds = new Set();
  #setting;
  #list = byId("chat-lines");
  #form = byId("chat-form");
  #gate = byId("chat-gate");

  /**
   * @param {(text: string) => Promise<unknown>} send Tries once: a repeat would be said twice.
   * @param {(username: string) => Partial<Card>} [setting] What the place adds to a speaker's card.
   */
  constructor(send, setting) {
    this.#setting = setting;
    onBlocks(() => this.#drop(({ username }) => isBlocked(username)));
    const field = byId("chat-text", HTMLInputElement);
    onSubmit("chat-form", async () => {
      const text = field.value;
      if (!text.trim()) return;
      await send(text);
      // Whatever was typed meanwhile is the start of the next line.
      if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
      this.scrollToEnd();
    });
  }

  /**
   * Lines may come twice, and out of order.
   * @param {Line[]} lines
   * @returns {number} How many were new, and from somebody else.
   */
  add(lines) {
    const list = this.#list;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
    const me = session.currentUser()?.username;
    const fresh = lines
      .filter(({ id, username }) => !this.#hiddenIds.has(id) && !isBlocked(username))
      .filter((line) => !this.#shown.some(({ id }) => id === line.id));
    for (const { id, username, text, spectator } of fresh) {
      const card = () => ({ ...this.#setting?.(username), username, line: id, quote: text });
      const item = el(
        "li",
        { class: username === me ? "mine" : "" },
        playerButton("speaker", card, el("bdi", {}, username)),
        spectator && el("span", { class: "tag" }, _("Spectator")),
        " ",
        el("bdi", { class: "said" }, text),
      );
      const place = this.#shown.filter((other) => other.id < id).length;
      list.insertBefore(item, this.#shown[place]?.item ?? null);
      this.#shown.splice(place, 0, { id, username, item });
    }
    while (this.#shown.length > MOST_LINES) this.#shown.shift()?.item.remove();
    if (atEnd) this.scrollToEnd();
    return fresh.filter(({ username }) => username !== me).length;
  }

  /** @param {number} id Of a line that a moderator has hidden. */
  hideLine(id) {
    this.#hiddenIds.add(id);
    this.#drop((line) => line.id === id);
  }

  /** @param {(line: {id: number, username: string}) => boolean} unwanted */
  #drop(unwanted) {
    for (const { item } of this.#shown.filter(unwanted)) item.remove();
    this.#shown = this.#shown.filter((line) => !unwanted(line));
  }

  clear() {
    this.#shown = [];
    this.#list.replaceChildren();
  }

  scrollToEnd() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  /** @param {boolean} allowed Otherwise the way to be allowed takes the form's place. */
  allowSpeaking(allowed) {
    this.#form.hidden = !allowed;
    this.#gate.hidden = allowed;
  }
}
