/**
 * Who won and why, and what to do next.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Result, Room} from "../core/types.js"
 * @import {Viewpoint} from "../ui/words.js"
 */
import * as session from "../core/session.js";
import { games } from "../games/catalog.js";
import { el, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { openUpgrade } from "../ui/shell.js";
import { headline, why } from "../ui/words.js";
import { leaveRoom } from "./lobby.js";

/**
 * @param {string} text
 * @param {string} [kind]
 */
const button = (text, kind = "") => el("button", { class: `button ${kind}`, type: "button" }, text);

export class ResultPanel {
  #title = el("h2");
  #reason = el("p", { class: "reason" });
  #note = el("p", { class: "muted fine" });
  #rematch = button("Rematch", "primary");
  #invite = button("Invite again", "primary");
  #leave = button("Leave");
  #upgrade = el("button", { class: "link fine" }, "Create an account to keep your matches");
  #record = el("a", { class: "button" }, "Details");
  element = el(
    "section",
    { class: "result", "aria-label": "Result", tabindex: -1 },
    el("div", { role: "status" }, this.#title, this.#reason, this.#note),
    el("div", { class: "row" }, this.#rematch, this.#invite, this.#record, this.#leave),
    this.#upgrade,
  );

  /**
   * @param {Connection} connection
   * @param {() => void} toLobby
   */
  constructor(connection, toLobby) {
    onPress(this.#rematch, () => connection.deliver("ready", {}, ["game_started", "in_match"]));
    onPress(this.#leave, () => leaveRoom(connection));
    this.#invite.addEventListener("click", toLobby);
    this.#upgrade.addEventListener("click", openUpgrade);
  }

  /**
   * @param {string} match
   * @param {Result} result
   * @param {Viewpoint} viewpoint
   * @param {Room} room
   */
  draw(match, result, viewpoint, room) {
    const won = viewpoint.seat !== null && result.winners.includes(viewpoint.seat);
    this.element.classList.toggle("won", won);
    setText(this.#title, headline(result, viewpoint));
    setText(this.#reason, why(result, viewpoint, games[room.game]?.endings));
    this.#record.href = `/m/${match}`;
    this.#upgrade.hidden = !session.currentUser()?.guest;

    const deserted = room.seats.includes(null);
    const waiting = room.status === "waiting";
    const asked = waiting && room.seat !== null && Boolean(room.seats[room.seat]?.ready);
    const asker = waiting && room.seats.find((seat) => seat?.ready);
    this.#invite.hidden = !deserted;
    this.#rematch.hidden = deserted;
    this.#rematch.disabled = asked || !room.prompt.includes("ready");
    let note = "";
    if (deserted) note = "Your opponent has left the room.";
    else if (asked) note = "Rematch offered. Waiting for an answer…";
    else if (asker) note = `${asker.username} wants a rematch!`;
    setText(this.#note, note);
  }
}
