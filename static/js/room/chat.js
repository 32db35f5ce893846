/**
 * A room's chat: it moves between the lobby and the board, and counts what came while hidden.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Line, Room} from "../core/types.js"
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

  /**
   * @param {Connection} connection
   * @param {() => string | undefined} match The one on the screen, as evidence for a report.
   */
  constructor(connection, match) {
    this.#connection = connection;
    this.#chat = new Chat(
      (text) => connection.call("say", { text }),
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
      const fresh = await this.#chat.reload(this.#connection.deliver("recent_chat"));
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
   * @param {Room} room
   */
  draw(place, room) {
    if (this.#element.parentElement !== place) {
      place.append(this.#element);
      this.#wasVisible = false;
      if (this.#typing) this.#field.focus();
    }
    this.#mayRemove = room.prompt.includes("kick");
    this.#chat.allowSpeaking(room.prompt.includes("say"));
    this.#note.hidden = room.seat !== null || room.status !== "playing";
    this.#drawUnread();
  }

  #drawUnread() {
    const visible = this.#element.offsetParent !== null;
    if (visible && !this.#wasVisible) this.#chat.scrollToEnd();
    this.#wasVisible = visible;
    if (visible) this.#unread = 0;
    byId("unread").hidden = !this.#unread;
    setText(byId("unread-count"), this.#unread > 9 ? "9+" : `${this.#unread}`);
  }
}
