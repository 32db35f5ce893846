/**
 * A player's name, rating, connection, clock and timeouts: the same in every game.
 *
 * @import {Player} from "../core/types.js"
 */
import { el, fill, icon, setText } from "../ui/dom.js";
import { playerButton } from "../ui/player-card.js";
import { botTag, ratingBadge } from "../ui/tags.js";
import { counted, minutesAndSeconds } from "../ui/words.js";

const URGENT_MS = 8000;

export class Plate {
  #match;
  #username = "";
  #name = playerButton("name", () => ({ username: this.#username, match: this.#match }));
  #tags = el("span", { class: "tags" });
  #presence = el("span", { class: "presence" });
  #timeouts = el("span", { class: "timeouts" });
  #time = el("span", { class: "time", role: "timer" });
  #bar = el("span", { class: "time-bar" });
  element = el(
    "div",
    { class: "plate" },
    el("span", { class: "identity" }, this.#name, this.#tags, this.#presence, this.#timeouts),
    this.#time,
    this.#bar,
  );

  /** @param {string} [match] What a report from this plate is about. */
  constructor(match) {
    this.#match = match;
  }

  /**
   * @param {Player} player
   * @param {{name: string, isMe: boolean, connected: boolean, timeouts: number,
   *   timeCut: boolean}} state
   */
  draw(player, { name, isMe, connected, timeouts, timeCut }) {
    this.#username = name;
    setText(this.#name, name);
    this.#name.disabled = player.level !== null; // The site's bots have no account.
    fill(this.#tags, botTag(player), ratingBadge(player));
    this.#presence.hidden = player.level !== null;
    setText(this.#presence, isMe ? "you" : connected ? "online" : "offline");
    this.#presence.dataset.state = this.#presence.textContent ?? "";
    const penalty = counted(timeouts, "timeout") + (timeCut ? ", ½ time" : "");
    fill(this.#timeouts, ...(timeouts ? [icon("hourglass"), penalty] : []));
  }

  /**
   * @param {number | null} turnMs The length of this player's turns, or null with no clock.
   * @param {number | null} leftMs Null unless it is their turn.
   */
  drawTime(turnMs, leftMs) {
    this.#time.hidden = this.#bar.hidden = turnMs === null;
    if (turnMs === null) return;
    setText(this.#time, minutesAndSeconds(Math.ceil((leftMs ?? turnMs) / 1000)));
    this.#bar.style.scale = `${Math.min(1, (leftMs ?? 0) / turnMs)} 1`;
    this.element.classList.toggle("running", leftMs !== null);
    const urgent = leftMs !== null && leftMs < Math.min(URGENT_MS, turnMs / 2);
    this.element.classList.toggle("urgent", urgent);
  }
}
