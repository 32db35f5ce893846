/**
 * Tells somebody who is outside a room of their own pairing what came of it.
 *
 * @import {Summary, Tournament} from "./shapes.js"
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, setText } from "../ui/dom.js";
import { isOwn, outcomeOf, winnerOf } from "./outcome.js";
import { placeOf } from "./own-pairing.js";
import { ending } from "./words.js";

/**
 * Leaves the screen as it is unless the room was theirs, and wants no more matches.
 * @param {Summary[]} candidates Their latest tournaments.
 * @param {string} code
 */
export async function explain(candidates, code) {
  const heading = byId("outside-title").textContent;
  for (const { id } of candidates.filter(({ round, options }) => round && !options.turn_days)) {
    /** @type {Tournament} */
    const tournament = await session.ask(`tournaments/${id}/`);
    const pairings = tournament.rounds.flatMap((round) => round.pairings);
    const pairing = pairings.findLast((each) => each.code === code && isOwn(tournament, each));
    if (!pairing) continue;
    const isCancelled = tournament.status === "cancelled";
    if (!(pairing.outcome || isCancelled) || heading !== byId("outside-title").textContent) return;
    const missed = pairing.reason === "no_show" && winnerOf(pairing) !== tournament.you?.entrant;
    setText(byId("outside-title"), missed ? _("You missed this match") : _("This board has closed"));
    setText(byId("outside-text"), `${placeOf(tournament, pairing)}. ${outcomeOf(tournament, pairing) || ending(tournament)}`);
    byId("outside-watch").hidden = byId("outside-retry").hidden = true;
    const link = byId("outside-link", HTMLAnchorElement);
    Object.assign(link, { href: `/t/${id}`, textContent: _("Back to the tournament") });
    return link.classList.add("primary");
  }
}
