/**
 * A slow match's result, and the way to another against the same opponent.
 *
 * @import {Snapshot} from "../core/types.js"
 * @import {LiveMatch} from "../room/match/live-match.js"
 */
import { isBlocked } from "../core/blocks.js";
import { _ } from "../core/i18n.js";
import { button } from "../room/dock/button.js";
import { ResultPanel } from "../room/dock/result.js";
import { challenge } from "../ui/challenge.js";
import { el, fill } from "../ui/dom.js";

/**
 * Nobody, for a spectator, and once the opponent has deleted their account or is blocked.
 * @param {Snapshot} match
 */
const rivalIn = ({ players, seat }) =>
  seat === null ? undefined : players.find((other) => other.seat !== seat && other.user_id && !isBlocked(other));

/** @param {Snapshot} match */
async function challengeAgain(match) {
  const rival = rivalIn(match);
  if (rival?.user_id) await challenge({ id: rival.user_id, username: rival.username }, match);
}

export class Ending {
  #panel = new ResultPanel();
  #again = button(_("Challenge again"), () => challengeAgain(this.#live.match), "primary");
  #sequel = el("div", { class: "sequel" }, this.#again);
  #live;

  /** @param {LiveMatch} live */
  constructor(live) {
    this.#live = live;
  }

  /** @param {HTMLElement} [sequel] A tournament has its own. */
  draw(sequel = this.#sequel) {
    const { match, names, board, isResultHeldBack } = this.#live;
    if (!match.result || isResultHeldBack) return fill(board.dock);
    this.#again.hidden = !rivalIn(match);
    this.#panel.draw(match, match.result, { names, seat: match.seat }, sequel, false);
    if (board.dock.firstElementChild) return;
    fill(board.dock, this.#panel.element);
    if (!document.activeElement?.closest(".chat, .recap")) this.#panel.element.focus({ preventScroll: true });
  }
}
