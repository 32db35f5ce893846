/**
 * What skills did, in words.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {Viewpoint} from "../../ui/words.js"
 */
import { _ } from "../../core/i18n.js";
import { cardName } from "../elemental/card.js";

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
function tellUse({ seat, title, target }, viewpoint) {
  const words = { name: viewpoint.names[seat], skill: _(title), slot: target?.position + 1 };
  if (seat === viewpoint.seat) {
    if (!target) return _("You used %(skill)s.", words);
    return target.seat === seat
      ? _("You used %(skill)s on your card in slot %(slot)s.", words)
      : _("You used %(skill)s on the enemy card in slot %(slot)s.", words);
  }
  if (!target) return _("%(name)s used %(skill)s.", words);
  if (target.seat === seat)
    return _("%(name)s used %(skill)s on their own card in slot %(slot)s.", words);
  return target.seat === viewpoint.seat
    ? _("%(name)s used %(skill)s on your card in slot %(slot)s.", words)
    : _("%(name)s used %(skill)s on the enemy card in slot %(slot)s.", words);
}

/**
 * Empty for an event that is not a skill's.
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
export function tellSkillEvent(event, viewpoint) {
  const { element, level, drawn } = event;
  const mine = event.seat === viewpoint.seat;
  const words = { name: viewpoint.names[event.seat], card: cardName({ element, level }) };
  switch (event.type) {
    case "use_skill":
      return tellUse(event, viewpoint);
    case "revealed":
      return _("It was revealed: %(card)s.", words);
    case "destroyed":
      return _("%(card)s was destroyed.", words).replace(/^./, (first) => first.toUpperCase());
    case "level_lost":
      return _("%(element)s fell to level %(level)s.", { element: cardName({ element }), level });
    case "grown":
      return drawn
        ? _("It grew into %(card)s, and %(drawn)s was drawn.", {
            ...words,
            drawn: cardName({ element: drawn }),
          })
        : _("It grew into %(card)s.", words);
    case "card_summoned":
      return element
        ? _("%(card)s came from the deck onto the field, face down.", words)
        : _("A card came from the deck onto the field, face down.");
    case "hand_redrawn":
      return mine ? _("You drew a new hand.") : _("%(name)s drew a new hand.", words);
    default:
      return "";
  }
}
