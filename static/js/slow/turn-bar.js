/**
 * The line above a slow match's board: the deadline, and the way to the next match that waits.
 *
 * @import {OwnMatch} from "../core/types.js"
 * @import {LiveMatch} from "../room/match/live-match.js"
 */
import { _, locale } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, setText } from "../ui/dom.js";
import { isNear } from "../ui/time-left.js";
import { shortened } from "../ui/words.js";
import { addressOf, isOwnTurn, opponentIn } from "./own-matches.js";

const DEADLINE = new Intl.DateTimeFormat(locale, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {LiveMatch} live */
function deadline({ match: { turn, seat, options }, names, leftMs }) {
  if (turn === null || leftMs === null || !options.turn_days) return "";
  const time = DEADLINE.format(Date.now() + leftMs);
  return turn === seat
    ? _("Your turn lasts until %(time)s", { time })
    : _("%(name)s has until %(time)s", { name: shortened(names[turn]), time });
}

export class TurnBar {
  /** @type {OwnMatch[] | null} Those in which it is the player's turn, the most urgent first. */
  #waiting = null;
  #wasOwnTurn = false;

  /** @param {OwnMatch[]} matches */
  learn(matches) {
    this.#waiting = matches.filter(isOwnTurn);
  }

  /** @param {LiveMatch} live */
  draw(live) {
    const { match, seat, turn } = live.match;
    const next = this.#waiting?.find((other) => other.match !== match);
    const link = byId("next-match", HTMLAnchorElement);
    const done = seat !== null && turn !== seat;
    link.hidden = !done || !next;
    byId("no-next").hidden = !done || !this.#waiting || Boolean(next);
    byId("player-sign-in").hidden = turn === null || Boolean(session.currentUser());
    if (next) {
      link.href = addressOf(next);
      setText(byId("next-name"), _("Next match: %(name)s", { name: opponentIn(next) }));
    }
    const isTyping = document.activeElement?.matches("input, textarea");
    if (this.#wasOwnTurn && turn !== null && done && !isTyping) link.focus({ preventScroll: true });
    this.#wasOwnTurn = seat !== null && !done;
    this.tick(live);
  }

  /** @param {LiveMatch} live */
  tick(live) {
    const { seat, turn, clock } = live.match;
    const near = clock && turn !== null && turn === seat && isNear(live.leftMs ?? Infinity, clock.turn_ms[turn]);
    setText(byId("deadline"), deadline(live));
    byId("deadline").classList.toggle("near", Boolean(near));
  }
}
