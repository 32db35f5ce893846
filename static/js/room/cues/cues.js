/**
 * Notices the moments of a match that deserve a sound, a warning or a celebration.
 *
 * @import {Room, Snapshot} from "../../core/types.js"
 * @import {LiveMatch} from "../match/live-match.js"
 */
import { ngettext } from "../../core/i18n.js";
import { byId, setText } from "../../ui/dom.js";
import { toast } from "../../ui/notices.js";
import { timeoutWarning, timeoutsAddUp } from "../match/timeouts.js";
import { celebrate } from "./confetti.js";
import { drawRope, ropeMs } from "./rope.js";
import { sound } from "./sounds.js";

/** @param {Snapshot} match */
const ownTimeouts = ({ clock, seat }) => (seat === null ? 0 : (clock?.timeouts[seat] ?? 0));

export class Cues {
  /** @type {Snapshot | null} */
  #last = null;
  #hurried = false;

  /**
   * @param {Snapshot} match
   * @param {Room} [room]
   */
  follow(match, room) {
    const before = this.#last?.match === match.match ? this.#last : null;
    this.#last = match;
    const { seat, turn, ply, result } = match;
    if (result) {
      // A reload does not celebrate again.
      if (before && !before.result && seat !== null) this.#end(result.winners, seat);
      return;
    }
    if (ply === before?.ply || turn === null) return;
    const begun = before?.turn !== turn || match.events?.some(({ type }) => type === "turn_changed");
    if (turn === seat && begun) sound("turn");
    else if (before && !document.hidden) sound("move");
    if (before && room && timeoutsAddUp(room) && ownTimeouts(match) > ownTimeouts(before)) {
      toast(timeoutWarning(ownTimeouts(match)), "bad");
    }
  }

  /** @param {LiveMatch | null} live */
  tick(live) {
    const { clock, turn = null, seat } = live?.match ?? {};
    const leftMs = live?.leftMs ?? Infinity;
    const share = clock && turn !== null ? leftMs / ropeMs(clock.turn_ms[turn]) : Infinity;
    drawRope(share <= 1 ? share : null, turn === seat);
    const hurried = share <= 1 && turn === seat;
    if (hurried === this.#hurried) return;
    this.#hurried = hurried;
    if (hurried) sound("hurry");
    const seconds = Math.ceil(leftMs / 1000);
    const warning = ngettext("%(count)s second left.", "%(count)s seconds left.", seconds);
    setText(byId("hurry"), hurried ? warning : "");
  }

  /**
   * @param {number[]} winners
   * @param {number} seat
   */
  #end(winners, seat) {
    if (winners.includes(seat)) celebrate();
    if (winners.length) sound(winners.includes(seat) ? "win" : "loss");
  }
}
