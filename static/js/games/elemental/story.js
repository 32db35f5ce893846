/**
 * What happened, in words.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {Viewpoint} from "../../ui/words.js"
 */
import { _ } from "../../core/i18n.js";
import { tellServerEvent } from "../../ui/words.js";
import { tellSkillEvent } from "../heroes/story.js";
import { cardName } from "./card.js";

/** @type {Record<string, (name: string, mine?: boolean) => string>} */
export const endings = {
  field: (name, mine) =>
    mine
      ? _("You had all six elements on the field.")
      : _("%(name)s had all six elements on the field.", { name }),
  essences: (name, mine) =>
    mine ? _("You filled all six essences.") : _("%(name)s filled all six essences.", { name }),
  turn_limit(name, mine) {
    if (!name) return _("Elements and essences were even at the turn limit.");
    return mine
      ? _("You led in elements or essences at the turn limit.")
      : _("%(name)s led in elements or essences at the turn limit.", { name });
  },
};

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
function tellAttack({ seat, attacker, defender }, viewpoint) {
  const mine = seat === viewpoint.seat;
  const words = {
    name: viewpoint.names[seat],
    card: cardName(attacker),
    target: cardName(defender ?? {}),
  };
  if (!defender) {
    return mine
      ? _("You attacked the empty field with %(card)s.", words)
      : _("%(name)s attacked the empty field with %(card)s.", words);
  }
  if (mine) return _("You attacked %(target)s with %(card)s.", words);
  return viewpoint.seat === null
    ? _("%(name)s attacked %(target)s with %(card)s.", words)
    : _("%(name)s attacked your %(target)s with %(card)s.", words);
}

/**
 * @param {GameEvent} attack
 * @param {boolean} warded Whether the loser was.
 */
function tellOutcome({ result }, warded) {
  if (result === "attacker_wins") {
    return warded ? _("The defender lost only its ward.") : _("The defender fell.");
  }
  if (result === "defender_wins") {
    return warded ? _("The attacker lost only its ward.") : _("The attacker fell.");
  }
  return result === "neutral" ? _("Both stay.") : "";
}

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
function tellPlacing({ seat, element, drawn }, viewpoint) {
  const name = viewpoint.names[seat];
  if (!element) return _("%(name)s placed a card face down.", { name });
  const words = { name, card: cardName({ element }), drawn: cardName({ element: drawn }) };
  if (seat === viewpoint.seat) {
    return drawn
      ? _("You placed %(card)s face down and drew %(drawn)s.", words)
      : _("You placed %(card)s face down.", words);
  }
  return drawn
    ? _("%(name)s placed %(card)s face down and drew %(drawn)s.", words)
    : _("%(name)s placed %(card)s face down.", words);
}

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 * @param {boolean} warded
 */
function tellEvent(event, viewpoint, warded) {
  const mine = event.seat === viewpoint.seat;
  const { element, level } = event;
  const words = { name: viewpoint.names[event.seat], card: cardName({ element, level }) };
  switch (event.type) {
    case "place_card":
      return tellPlacing(event, viewpoint);
    case "fuse":
      return mine
        ? _("You fused two cards into a %(card)s.", words)
        : _("%(name)s fused two cards into a %(card)s.", words);
    case "attack":
      return `${tellAttack(event, viewpoint)} ${tellOutcome(event, warded)}`.trim();
    case "essence_filled":
      return mine
        ? _("You filled your %(card)s essence.", words)
        : _("%(name)s filled their %(card)s essence.", words);
    case "discard":
      return mine ? _("You discarded %(card)s.", words) : _("%(name)s discarded %(card)s.", words);
    case "deck_refilled":
      return mine
        ? _("You shuffled the graveyard into a new deck.")
        : _("%(name)s shuffled the graveyard into a new deck.", words);
    case "end_turn":
      return mine ? _("You passed.") : _("%(name)s passed.", words);
    case "turn_skipped":
      return mine
        ? _("You had to attack but had no card, and missed a turn.")
        : _("%(name)s had to attack but had no card, and missed a turn.", words);
    default:
      return tellSkillEvent(event, viewpoint) || tellServerEvent(event, viewpoint);
  }
}

/** @param {GameEvent[]} events */
export const wardBroke = (events) => events.some(({ type }) => type === "ward_broken");

/**
 * @param {GameEvent[]} events
 * @param {Viewpoint} viewpoint
 */
export function tell(events, viewpoint) {
  return events.flatMap((event) => tellEvent(event, viewpoint, wardBroke(events)) || []).join(" ");
}
