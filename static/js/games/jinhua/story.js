/**
 * What happened, in words.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {Viewpoint} from "../../ui/words.js"
 * @import {Game, Tell} from "../catalog.js"
 */
import { _ } from "../../core/i18n.js";
import { amount, tellServerEvent } from "../../ui/words.js";
import { cardNames } from "./cards.js";

export const title = _("Jinhua");

/** @type {Game["endings"]} */
export const endings = {
  last_standing: (name, mine) =>
    mine ? _("You were the last one in.") : _("%(name)s was the last one in.", { name }),
  showdown: () => _("After the last round, the best hand took the pot."),
};

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
function tellDuel({ seat, target, loser }, { names, seat: me }) {
  const both = { name: names[seat], rival: names[target] };
  const won = loser === target;
  if (seat === me) {
    return won
      ? _("You challenged %(rival)s and won.", both)
      : _("You challenged %(rival)s and lost.", both);
  }
  if (target === me) {
    return won
      ? _("%(name)s challenged you, and you lost.", both)
      : _("%(name)s challenged you, and you won.", both);
  }
  return won
    ? _("%(name)s challenged %(rival)s and won.", both)
    : _("%(name)s challenged %(rival)s and lost.", both);
}

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
function tellEvent(event, viewpoint) {
  const mine = event.seat === viewpoint.seat;
  const facts = {
    name: viewpoint.names[event.seat],
    cards: cardNames(event.cards ?? []),
    coins: amount(event.paid ?? event.coins ?? 0),
    stake: amount(event.stake ?? 0),
  };
  switch (event.type) {
    case "checkcard":
      return mine ? _("You looked: %(cards)s.", facts) : _("%(name)s looked.", facts);
    case "showcard":
      return mine ? _("You showed %(cards)s.", facts) : _("%(name)s showed %(cards)s.", facts);
    case "follow":
      return mine
        ? _("You followed for %(coins)s.", facts)
        : _("%(name)s followed for %(coins)s.", facts);
    case "addchip":
      return mine
        ? _("You raised the stake to %(stake)s.", facts)
        : _("%(name)s raised the stake to %(stake)s.", facts);
    case "pk":
      return tellDuel(event, viewpoint);
    case "all_in":
      if (mine) return event.won ? _("You went all in and won.") : _("You went all in and lost.");
      return event.won
        ? _("%(name)s went all in and won.", facts)
        : _("%(name)s went all in and lost.", facts);
    case "giveup":
      return mine ? _("You folded.") : _("%(name)s folded.", facts);
    case "give_up": // The fold that follows says it.
      return "";
    case "round":
      return _("Round %(round)s begins.", { round: event.round });
    case "showdown":
      return _("Showdown!");
    case "pot_won":
      return mine ? _("You took %(coins)s.", facts) : _("%(name)s took %(coins)s.", facts);
    default:
      return tellServerEvent(event, viewpoint);
  }
}

/** @type {Tell} */
export const tell = (events, viewpoint) =>
  events.flatMap((event) => tellEvent(event, viewpoint) || []).join(" ");
