/**
 * What a challenge or an offer is to this player, and how it is put into words.
 *
 * @import {Challenge, Offer} from "../core/types.js"
 */
import { _, isolated } from "../core/i18n.js";
import * as session from "../core/session.js";
import { guestsMayPlay } from "../core/site.js";
import { factsOf, mainTerms } from "../room/terms.js";

/** @param {Challenge | Offer} proposal */
export const isSent = ({ from_id }) => from_id === session.currentUser()?.id;

/** @param {Offer} offer */
export const lacksAccountFor = ({ options }) =>
  session.currentUser()?.guest !== false && (options.rated || !guestsMayPlay);

/** @param {Challenge} challenge */
export function headline(challenge) {
  if (!isSent(challenge)) {
    const blanks = { name: challenge.from };
    if (challenge.status === "open") return _("%(name)s challenges you", blanks);
    if (challenge.present.includes(challenge.from_id)) return _("%(name)s is waiting for you", blanks);
    return _("You accepted %(name)s’s challenge", blanks);
  }
  const blanks = { name: challenge.to };
  if (challenge.status === "open") return _("You challenged %(name)s", blanks);
  if (challenge.status === "declined") return _("%(name)s declined your challenge", blanks);
  return _("%(name)s accepted your challenge", blanks);
}

/** @param {Offer} offer */
export const offerHeadline = (offer) =>
  isSent(offer) ? _("You offer a slow match") : _("%(name)s offers a slow match", { name: offer.from });

/** @param {Challenge | Offer} proposal */
export const gameAndSet = ({ game, set }) =>
  [_(factsOf(game).title), set?.name && isolated(set.name)].filter(Boolean).join(" · ");

/** @param {Challenge | Offer} proposal The game's own options are named only if they are unusual. */
export function summary(proposal) {
  const { game } = proposal;
  const options = { ...proposal.options };
  for (const [option, [usual]] of Object.entries(factsOf(game).choices)) {
    if (options[option] === usual && !factsOf(game).for_coins) delete options[option];
  }
  return [gameAndSet(proposal), ...mainTerms({ game, options })].join(" · ");
}
