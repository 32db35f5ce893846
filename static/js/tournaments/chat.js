/**
 * A tournament's chat. Anybody reads it, and its players and its organiser write in it.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Line} from "../core/types.js"
 * @import {Tournament} from "./shapes.js"
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { Chat } from "../ui/chat.js";
import { byId, setText } from "../ui/dom.js";
import { DAY_MS } from "../ui/time-left.js";
import { ownStanding } from "./next.js";

const OPEN_AFTER_END_MS = 7 * DAY_MS;

export class TournamentChat {
  #chat;
  #isShown = false;

  /**
   * @param {Connection} connection
   * @param {string} id
   */
  constructor(connection, id) {
    const chat = new Chat((text) => connection.call("say_in_tournament", { text, tournament: id }), () => ({ tournament: id }));
    connection.on("say", (line) => line.tournament === id && chat.add([line]));
    connection.on("line_hidden", (line) => chat.hideLine(line.id));
    connection.on("status_changed", () => chat.clearRefusal());
    this.#chat = chat;
  }

  /** @param {Promise<{lines: Line[]}>} opened */
  reload(opened) {
    return this.#chat.reload(opened);
  }

  /** @param {Tournament} tournament */
  draw(tournament) {
    const { organiser, ended_at } = tournament;
    const isClosed = ended_at !== null && Date.now() - Date.parse(ended_at) > OPEN_AFTER_END_MS;
    const takesPart = session.isMe(organiser) || (ownStanding(tournament)?.status ?? "removed") !== "removed";
    this.#chat.allowSpeaking(takesPart && !isClosed);
    setText(byId("chat-gate"), isClosed ? _("This chat is closed.") : _("Only the players and the organiser can write here."));
    // Lines that came while the page was hidden could not scroll it.
    if (!this.#isShown) this.#chat.scrollToEnd();
    this.#isShown = true;
  }
}
