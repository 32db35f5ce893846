/**
 * What to do next, and why something is missing from the prompt, on one's own turn.
 *
 * @import {Side} from "./card.js"
 * @import {Choice, Spot} from "./choices.js"
 */
import { _ } from "../../core/i18n.js";
import { skillAdvice } from "../heroes/advice.js";
import { cardName } from "./card.js";
import { mustAttack, same } from "./choices.js";

const DUTY = _("You must attack: you went two turns without attacking.");

/** @param {Choice[]} choices */
const underDuty = (choices) => mustAttack(choices.map(({ action }) => action));

/** @param {Choice[]} choices */
function firstStep(choices) {
  if (underDuty(choices)) return `${DUTY} ${_("Choose your attacker.")}`;
  const zones = new Set(choices.map(({ from }) => from.zone));
  if (zones.has("skill")) return _("Choose a card. Before that, you may use a skill.");
  if (!zones.has("hand")) return _("Choose a card on your field, or pass.");
  if (!zones.has("near")) return _("Choose a card in your hand to place it.");
  return _("Choose a card in your hand to place, or one on your field to use.");
}

/**
 * @param {Choice[]} choices
 * @param {Spot | null} chosen
 * @param {Side} side
 * @param {boolean} spoils
 */
export function advice(choices, chosen, side, spoils) {
  if (!chosen) return firstStep(choices);
  if (chosen.zone === "hand") {
    const card = cardName({ element: side.hand?.[chosen.index] });
    return _("Choose an empty slot for %(card)s.", { card });
  }
  const zones = new Set(choices.filter(({ from }) => same(from, chosen)).map(({ to }) => to.zone));
  if (chosen.zone === "skill") return skillAdvice(side, chosen.index, zones);
  const { element = "", resting } = side.field[chosen.index] ?? {};
  const fight = spoils
    ? _("Choose an enemy card. Destroy it to fill your essence of its element.")
    : _("Choose an enemy card to attack.");
  const words = { card: cardName({ element }) };
  const strike = side.essences.includes(element)
    ? _("You can attack the empty field, but your %(card)s essence is already filled.", words)
    : _("Attack the empty field to fill your %(card)s essence.", words);
  const sentences = [
    resting && _("This card cannot attack now."),
    zones.has("far") && fight,
    zones.has("strike") && strike,
    zones.has("near") && _("To fuse, choose its twin."),
    zones.has("discard") && _("Discarding your card frees its slot."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Why pressing a card's place, or Pass, does nothing.
 * @param {Choice[]} choices
 * @param {Spot | null} chosen
 * @param {Spot} spot
 * @param {Side} side
 */
export function whyNot(choices, chosen, spot, side) {
  /** @param {number} index */
  const heldBack = (index) => {
    const card = side.field[index];
    if (card?.entangled) {
      return _("That card is entangled. It can attack again next turn.");
    }
    return (
      card?.resting && _("That card is resting after its attack. It can attack again next turn.")
    );
  };
  if (spot.zone === "pass") return DUTY;
  if (chosen?.zone === "skill" && spot.zone !== "hand") {
    return _("That is no target for this skill. Press the skill again to put it away.");
  }
  if (spot.zone === "far") {
    if (!chosen) return _("To attack, first choose one of the cards on your own field.");
    if (chosen.zone === "hand")
      return _("Cards from your hand go onto your own field, the near row.");
    return heldBack(chosen.index) || _("There is no card to attack in that slot.");
  }
  const held = spot.zone === "near" && heldBack(spot.index);
  if (held) return held;
  if (underDuty(choices)) return DUTY;
  if (spot.zone === "hand") return _("Your field is full. Fuse, attack or discard to make room.");
  if (side.field[spot.index]) return _("That card has no move now.");
  if (chosen) return _("A card stays in its slot. To fill this one, choose a card in your hand.");
  return _("First choose a card in your hand to place there.");
}
