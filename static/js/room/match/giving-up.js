/**
 * @import {Connection} from "../../core/connection.js"
 * @import {Snapshot} from "../../core/types.js"
 */
import { _ } from "../../core/i18n.js";
import { confirm } from "../../ui/confirm.js";

/**
 * Asks first, and says what it costs.
 * @param {Connection} connection
 * @param {Snapshot} match
 * @param {boolean} [quick] The match came from the queue.
 */
export async function giveUp(connection, { match, seat, abortable }, quick = false) {
  const walkingOut = quick
    ? _("It ends at once. Whoever often leaves a match at its start waits longer for the next.")
    : _("Not everybody has moved yet, so it counts for nobody.");
  const question = {
    title: _("Give up this match?"),
    text: abortable.includes(seat ?? -1)
      ? walkingOut
      : _("You are out at once, and it counts as a loss."),
    yes: _("Yes, give up"),
    no: _("Keep playing"),
  };
  const sure = await confirm(question, { aboutMatch: match });
  if (sure) await connection.deliver("give_up", { match }, ["no_match", "not_your_turn"]);
}
