/**
 * A player's name, rating, connection, clock and timeouts: the same in every game.
 *
 * @import {Person, Player, Room, Snapshot} from "../../core/types.js"
 */
import { _ } from "../../core/i18n.js";
import { isSamePerson } from "../../core/session.js";
import { el, fill, icon, setText } from "../../ui/dom.js";
import { playerButton } from "../../ui/player-card.js";
import { botTag, ratingBadge } from "../../ui/tags.js";
import { DAY_MS, isNear, timeLeft } from "../../ui/time-left.js";
import { minutesAndSeconds, namesBySeat } from "../../ui/words.js";
import { ropeMs } from "../cues/rope.js";
import { winsBadge } from "../series.js";
import { seatedIn } from "../terms.js";
import { isLastBeforePenalty, timeoutsAddUp, timeoutsInBrief } from "./timeouts.js";

const PRESENCE = { you: _("you"), online: _("online"), offline: _("offline"), gone: _("left") };

export class Plate {
  #match;
  #seat;
  /** @type {Person} */
  #person = { username: "" };
  #name = playerButton("name", () => ({ ...this.#person, match: this.#match }));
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

  /**
   * @param {string} match What a report from this plate is about.
   * @param {number} seat
   */
  constructor(match, seat) {
    this.#match = match;
    this.#seat = seat;
  }

  get isDrawn() {
    return "state" in this.element.dataset;
  }

  /**
   * @param {Snapshot} match
   * @param {string[]} names
   * @param {Room} [room] Without one, nobody is shown as online or offline.
   */
  draw(match, names, room) {
    // A newcomer may have the seat of somebody who dropped out and left.
    const takenOver = match.seat === null && room?.seat === this.#seat;
    const player = takenOver ? undefined : match.players.find(({ seat }) => seat === this.#seat);
    const person = player ?? room?.seats[this.#seat];
    this.element.dataset.state = player ? "dealt" : person ? "waiting" : "free";
    this.#person = { username: person?.username ?? "", user_id: person?.user_id };
    const name = player || !room ? names[this.#seat] : namesBySeat(seatedIn(room))[this.#seat];
    setText(this.#name, name || (room ? _("Free seat") : "–"));
    const hasAccount = person?.level === null; // The site's bots have none.
    this.#name.disabled = !hasAccount;
    const wins = player && winsBadge(room?.series, player);
    fill(this.#tags, person && botTag(person), player && ratingBadge(player), wins);
    this.#presence.hidden = !hasAccount || (!room && match.seat !== this.#seat);
    const presence = room ? this.#presenceIn(room, match, player) : "you";
    setText(this.#presence, PRESENCE[presence]);
    this.#presence.dataset.state = presence;

    const counting = match.turn !== null && room && timeoutsAddUp(room);
    const timeouts = (counting && match.clock?.timeouts[this.#seat]) || 0;
    fill(this.#timeouts, ...(timeouts ? [icon("hourglass"), timeoutsInBrief(timeouts)] : []));
    this.#timeouts.classList.toggle("last-chance", isLastBeforePenalty(timeouts));
  }

  /**
   * @param {number | null} turnMs The length of this player's turns, or null with no clock.
   * @param {number | null} leftMs Null unless it is their turn, and the page knows.
   * @param {boolean} unknown It is their turn, but the server may have stopped their clock.
   */
  drawTime(turnMs, leftMs, unknown) {
    const timed = turnMs && this.element.dataset.state === "dealt";
    this.#time.hidden = this.#bar.hidden = !timed;
    this.element.classList.toggle("running", leftMs !== null || unknown);
    if (!timed) return;
    const [slow, shownMs] = [turnMs >= DAY_MS, leftMs ?? turnMs];
    const time = slow ? timeLeft(shownMs) : minutesAndSeconds(Math.ceil(shownMs / 1000));
    setText(this.#time, unknown ? "–:––" : time);
    this.#bar.style.scale = `${Math.min(1, (leftMs ?? 0) / turnMs)} 1`;
    this.element.classList.toggle("urgent", slow ? isNear(shownMs, turnMs) : shownMs < ropeMs(turnMs));
  }

  /**
   * @param {Room} room
   * @param {Snapshot} match
   * @param {Player} [player]
   * @returns {keyof PRESENCE}
   */
  #presenceIn(room, match, player) {
    if (this.#seat === (player ? match.seat : room.seat)) return "you";
    const seated = room.seats.find((other) => other && isSamePerson(other, this.#person));
    if (!seated) return "gone";
    return seated.connected ? "online" : "offline";
  }
}
