/**
 * A list of chat lines and the form under it, for a room or the hall. Its markup is
 * templates/parts/chat.html.
 *
 * @import {Line, Person} from "../core/types.js"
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
  // Kept, since the chat leaves the page together with a board that is put away.
  #refusal = byId("chat-form-error");
  /** @type {(Line & {item: HTMLElement})[]} Oldest first. */
  #shown = [];
  /** @type {Set<number>} Hidden by a moderator: a late answer must not bring one back. */
  #hiddenIds = new Set();
  #setting;
  #list = byId("chat-lines");
  #form = byId("chat-form");
  #gate = byId("chat-gate");

  /**
   * @param {(text: string) => Promise<unknown>} send Tries once: a repeat would be said twice.
   * @param {(speaker: Person) => Partial<Card>} [setting] What the place adds to a speaker's card.
   */
  constructor(send, setting) {
    this.#setting = setting;
    onBlocks(() => this.#drop(isBlocked));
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

  /** @returns {Line[]} */
  get lines() {
    return this.#shown;
  }

  /**
   * Lines may come twice, and out of order.
   * @param {Line[]} lines
   * @returns {number} How many were new, and from somebody else.
   */
  add(lines) {
    const list = this.#list;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
    const fresh = lines
      .filter((line) => !this.#hiddenIds.has(line.id))
      .filter((line) => !this.#shown.some(({ id }) => id === line.id));
    for (const line of fresh) {
      const item = this.#item(line);
      const place = this.#shown.filter((other) => other.id < line.id).length;
      list.insertBefore(item, this.#shown[place]?.item ?? null);
      this.#shown.splice(place, 0, { ...line, item });
    }
    while (this.#shown.length > MOST_LINES) this.#shown.shift()?.item.remove();
    if (atEnd) this.scrollToEnd();
    return fresh.filter((line) => !session.isMe(line)).length;
  }

  /**
   * Shows what a reload would. Lines may have been hidden, and speakers blocked or renamed.
   * @param {Promise<{lines: Line[]}>} asked The server's latest lines, asked for just now.
   * @returns {Promise<number>} As for `add`.
   */
  async reload(asked) {
    const before = new Set(this.#shown.map(({ id }) => id));
    const { lines } = await asked;
    const speakers = new Map(lines.map(({ id, username }) => [id, username]));
    this.#drop(({ id, username }) => before.has(id) && speakers.get(id) !== username);
    this.add(lines.filter(({ id }) => before.has(id)));
    return this.add(lines);
  }

  /** The reason for which the last line was refused, such as a mute, may be over. */
  clearRefusal() {
    this.#refusal.replaceChildren();
  }

  /** @param {Line} line */
  #item(line) {
    const { id, username, user_id, text, spectator } = line;
    const card = () => ({ ...this.#setting?.(line), username, user_id, line: id, quote: text });
    return el(
      "li",
      { class: session.isMe(line) ? "mine" : "" },
      playerButton("speaker", card, el("bdi", {}, username)),
      spectator && el("span", { class: "tag" }, _("Spectator")),
      " ",
      el("bdi", { class: "said" }, text),
    );
  }

  /** @param {number} id Of a line that a moderator has hidden. */
  hideLine(id) {
    this.#hiddenIds.add(id);
    this.#drop((line) => line.id === id);
  }

  /** @param {(line: Line) => boolean} unwanted */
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
