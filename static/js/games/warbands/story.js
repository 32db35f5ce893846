/**
 * What happened, in words.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {Viewpoint} from "../../ui/words.js"
 * @typedef {(name: string) => string} Title A card's name in the page's language.
 */
import { _, ngettext } from "../../core/i18n.js";
import { listed, signed, tellServerEvent } from "../../ui/words.js";
import { KEYWORDS } from "./keywords.js";

/**
 * @param {number} id
 * @param {string | null} name Null for a hero.
 * @param {Viewpoint} viewpoint
 * @param {Title} title
 */
function character(id, name, { seat, names }, title) {
  if (name) return title(name);
  return id === seat ? _("your hero") : _("%(name)s’s hero", { name: names[id] });
}

/**
 * @param {GameEvent} event
 * @param {string} card
 */
function tellGift({ attack, life, keywords, this_turn: thisTurn }, card) {
  const numbers = attack || life ? [`${signed(attack)}/${signed(life)}`] : [];
  const gift = listed([...numbers, ...keywords.map((/** @type {string} */ each) => KEYWORDS[each].name)]);
  if (!gift) return "";
  return thisTurn
    ? _("%(card)s got %(gift)s this turn.", { card, gift })
    : _("%(card)s got %(gift)s.", { card, gift });
}

/**
 * What happened to a creature or a hero.
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 * @param {Title} title
 */
function tellEffect(event, viewpoint, title) {
  const card = character(event.id, event.name, viewpoint, title);
  const words = { card, amount: event.amount };
  switch (event.type) {
    case "ability":
      return _("%(card)s used its ability.", words);
    case "damage":
      return _("%(amount)s damage to %(card)s.", words);
    case "heal":
      return _("%(amount)s life restored to %(card)s.", words);
    case "shield_lost":
      return _("%(card)s lost its Shield.", words);
    case "give":
      return tellGift(event, card);
    case "silence":
      return _("%(card)s was silenced.", words);
    case "freeze":
      return _("%(card)s was frozen.", words);
    case "death":
      return _("%(card)s died.", words);
    case "discard":
      return _("With no room for it, %(card)s went to the graveyard.", words);
    case "return_to_hand":
      return _("%(card)s went back to the hand.", words);
    default:
      return "";
  }
}

/**
 * @param {number} count
 * @param {boolean} mine
 * @param {{name: string}} words
 */
function tellMulligan(count, mine, words) {
  if (!count) return mine ? _("You kept your hand.") : _("%(name)s kept their hand.", words);
  return mine
    ? ngettext("You replaced %(count)s card.", "You replaced %(count)s cards.", count)
    : ngettext("%(name)s replaced %(count)s card.", "%(name)s replaced %(count)s cards.", count, words);
}

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 * @param {Title} title
 */
function tellEvent(event, viewpoint, title) {
  const mine = event.seat === viewpoint.seat;
  const aimed = typeof event.target === "number";
  const named = event.name ?? event.skill ?? event.creature?.name;
  const words = {
    name: viewpoint.names[event.seat],
    card: named ? title(named) : "",
    target: aimed ? character(event.target, event.target_name, viewpoint, title) : "",
    amount: event.amount,
  };
  const aim = aimed ? ` ${_("Target: %(target)s.", words)}` : "";
  switch (event.type) {
    case "mulligan":
      return tellMulligan(event.count, mine, words);
    case "draw":
      if (!named) return _("%(name)s drew a card.", words);
      return mine ? _("You drew %(card)s.", words) : _("%(name)s drew %(card)s.", words);
    case "overdraw":
      return mine
        ? _("Your hand was full, so %(card)s went to the graveyard.", words)
        : _("%(name)s’s hand was full, so %(card)s went to the graveyard.", words);
    case "fatigue":
      return mine ? _("You had no card left to draw.") : _("%(name)s had no card left to draw.", words);
    case "play_card":
      return (mine ? _("You played %(card)s.", words) : _("%(name)s played %(card)s.", words)) + aim;
    case "use_skill":
      return (mine ? _("You used the skill %(card)s.", words) : _("%(name)s used the skill %(card)s.", words)) + aim;
    case "attack":
      return mine
        ? _("Your %(card)s attacked %(target)s.", words)
        : _("%(name)s’s %(card)s attacked %(target)s.", words);
    case "summon":
      return mine ? _("You summoned %(card)s.", words) : _("%(name)s summoned %(card)s.", words);
    case "take_control":
      return mine ? _("You took control of %(card)s.", words) : _("%(name)s took control of %(card)s.", words);
    case "gain_energy":
      return mine ? _("You gained %(amount)s energy.", words) : _("%(name)s gained %(amount)s energy.", words);
    case "turn_cut_short":
      return _("Too much happened in one turn, so it ended.");
    case "end_turn":
      return mine ? _("You ended your turn.") : _("%(name)s ended their turn.", words);
    case "turn_changed":
      return event.turn_number ? _("Turn %(number)s began.", { number: event.turn_number }) : "";
    default:
      return "id" in event ? tellEffect(event, viewpoint, title) : tellServerEvent(event, viewpoint);
  }
}

/**
 * @param {GameEvent[]} events
 * @param {Viewpoint} viewpoint
 * @param {Title} [title]
 */
export const tell = (events, viewpoint, title = (name) => name) =>
  events.flatMap((event) => tellEvent(event, viewpoint, title) || []).join(" ");
