/**
 * The moves of Elemental Battlecards and Heroes: in words, and on the board.
 *
 * @import {Side} from "../games/elemental/card.js"
 * @import {Spot} from "../games/elemental/choices.js"
 * @import {Explainer} from "./mistakes.js"
 */
import { _ } from "../core/i18n.js";
import { cardName } from "../games/elemental/card.js";
import { choicesIn } from "../games/elemental/choices.js";
import { cardOnSide } from "./words.js";

/**
 * With its slot, if the name alone would fit two cards.
 * @param {Side} side
 * @param {number} index
 */
function nameAt({ field }, index) {
  const names = field.map((card) => card && cardName(card));
  const card = names[index] ?? "";
  const isShared = names.filter((name) => name === card).length > 1;
  return isShared ? _("%(card)s (slot %(slot)s)", { card, slot: index + 1 }) : card;
}

/** @type {Explainer["describe"]} */
function describeSkill({ skill: name, target }, view, seat) {
  /** @type {Side[]} */
  const sides = view.players;
  const skill = _(sides[seat].skills?.find((each) => each.name === name)?.title ?? name);
  if (!target) return _("use %(skill)s", { skill });
  const card = nameAt(sides[target.seat], target.position);
  return _("use %(skill)s on %(target)s", { skill, target: cardOnSide(card, target.seat === seat) });
}

/** @type {Explainer["describe"]} */
export function describe(action, view, seat) {
  const [own, enemy] = [view.players[seat], view.players[1 - seat]];
  switch (action.type) {
    case "place_card": {
      const card = cardName({ element: own.hand[action.card_index] });
      return _("place %(card)s in slot %(slot)s", { card, slot: action.position + 1 });
    }
    case "fuse": {
      const [first, second] = [action.index1 + 1, action.index2 + 1];
      const card = cardName(own.field[action.index2]);
      return _("fuse the %(card)s cards in slots %(first)s and %(second)s", { card, first, second });
    }
    case "discard":
      return _("discard %(card)s", { card: nameAt(own, action.position) });
    case "attack": {
      const card = nameAt(own, action.attacker_index);
      if (action.target_index === null) return _("attack the empty field with %(card)s", { card });
      const target = cardOnSide(nameAt(enemy, action.target_index), false);
      return _("attack %(target)s with %(card)s", { card, target });
    }
    case "use_skill":
      return describeSkill(action, view, seat);
    default:
      return _("pass");
  }
}

/** @type {NonNullable<Explainer["locate"]>} */
export function locate(action, view, seat, partOf) {
  const [side, field, enemyField] = [partOf(seat, "side"), partOf(seat, "field"), partOf(1 - seat, "field")];
  const [{ from, to }] = choicesIn([action], seat, view.players[seat]);
  if (to.zone === "pass") return { to: field, label: _("Pass") };
  /** @param {Spot} spot */
  const elementAt = ({ zone, index }) =>
    ({
      hand: side.querySelectorAll(".small-hand .card")[index],
      near: field.children[index],
      far: enemyField.children[index],
      skill: side.querySelectorAll(".skill")[index],
      strike: enemyField,
      discard: side.querySelector(".graveyard"),
      cast: null,
      pass: null,
    })[zone];
  return { from: elementAt(from), to: elementAt(to) };
}
