/**
 * The chat of a room or a slow match. It moves to where the board wants it, and counts what came
 * while it was hidden.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Line} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import * as session from "../core/session.js";
import { Chat } from "../ui/chat.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { removePerson } from "./removal.js";

export class RoomChat {
  #element = byId("chat");
  #field = byId("chat-text");
  #note = byId("chat-note");
  #unread = 0;
  #loaded = false;
  #wasVisible = false;
  #mayRemove = false;
  // A new deal takes the old board away, and with it the focus of somebody who is typing.
  #typing = false;
  #chat;
  #connection;
  #subject;

  /**
   * @param {Connection} connection
   * @param {() => string | undefined} match The one on the screen, as evidence for a report.
   * @param {{match?: string}} [subject] Names a slow match. Otherwise the chat is the room's.
   */
  constructor(connection, match, subject = {}) {
    this.#subject = subject;
    this.#connection = connection;
    this.#chat = new Chat(
      (text) => connection.call("say", { text, ...subject }),
      (speaker) => ({
        match: match(),
        remove: this.#mayRemove ? () => removePerson(connection, speaker) : undefined,
      }),
    );
    connection.on("status_changed", () => this.#chat.clearRefusal());
    connection.onHello(() => this.#chat.clearRefusal());
    onPress(byId("chat-as-guest"), session.playAsGuest);
    this.#field.addEventListener("focus", () => (this.#typing = true));
    this.#field.addEventListener("blur", () =>
      setTimeout(() => (this.#typing = document.activeElement === this.#field)),
    );
    addEventListener("resize", () => this.#drawUnread());
  }

  get lines() {
    return this.#chat.lines;
  }

  get isVisible() {
    return this.#element.offsetParent !== null;
  }

  /** @param {Line[]} lines */
  hear(lines) {
    this.#unread += this.#chat.add(lines);
    this.#drawUnread();
  }

  /** @param {number} id Of a line that a moderator has hidden. */
  hideLine(id) {
    this.#chat.hideLine(id);
  }

  /** Fetches what was said before, during a gap, or by spectators during the match. */
  async catchUp() {
    try {
      const fresh = await this.#chat.reload(this.#connection.deliver("recent_chat", this.#subject));
      if (this.#loaded) this.#unread += fresh;
      this.#loaded = true;
      this.#drawUnread();
    } catch (error) {
      asRefusal(error); // No longer in the room.
    }
  }

  clear() {
    this.#chat.clear();
    this.#loaded = false;
    this.#unread = 0;
  }

  /**
   * @param {HTMLElement} place
   * @param {string[]} prompt The calls that the user may make.
   * @param {boolean} watching A match is being played without them.
   */
  draw(place, prompt, watching) {
    if (this.#element.parentElement !== place) {
      place.append(this.#element);
      this.#wasVisible = false;
      if (this.#typing) this.#field.focus();
    }
    this.#mayRemove = prompt.includes("kick");
    this.#chat.allowSpeaking(prompt.includes("say"));
    this.#note.hidden = !watching;
    this.#drawUnread();
  }

  #drawUnread() {
    const visible = this.isVisible;
    if (visible && !this.#wasVisible) this.#chat.scrollToEnd();
    this.#wasVisible = visible;
    if (visible) this.#unread = 0;
    byId("unread").hidden = !this.#unread;
    setText(byId("unread-count"), this.#unread > 9 ? "9+" : `${this.#unread}`);
  }
}
