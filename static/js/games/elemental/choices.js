/**
 * Turns `prompt` into presses: first a card, then where it goes. Nothing here decides what is
 * legal. It only words why something is missing from the prompt.
 *
 * @import {Action} from "../../core/types.js"
 * @import {Side} from "./card.js"
 * @typedef {{zone: "hand" | "near" | "far" | "strike" | "discard", index: number}} Spot
 * @typedef {{from: Spot, to: Spot, action: Action}} Choice
 */
import { cardName } from "./card.js";

export const DUTY = "You must attack: you went two turns without attacking.";

/**
 * @param {Spot | null} a
 * @param {Spot | null} b
 */
export const same = (a, b) => Boolean(a && b && a.zone === b.zone && a.index === b.index);

/** @param {Action[]} prompt */
export const mustAttack = (prompt) =>
  prompt.length > 0 && prompt.every(({ type }) => type === "attack");

/**
 * @param {Action[]} prompt
 * @returns {Choice[]}
 */
export function choicesIn(prompt) {
  return prompt.flatMap((action) => {
    /** @type {(from: Spot["zone"], i: number, to: Spot["zone"], j?: number) => Choice[]} */
    const choice = (from, i, to, j = 0) => [
      { from: { zone: from, index: i }, to: { zone: to, index: j }, action },
    ];
    switch (action.type) {
      case "place_card":
        return choice("hand", action.card_index, "near", action.position);
      case "fuse":
        return choice("near", action.index1, "near", action.index2);
      case "discard":
        return choice("near", action.position, "discard");
      case "attack":
        return action.target_index === null
          ? choice("near", action.attacker_index, "strike")
          : choice("near", action.attacker_index, "far", action.target_index);
      default:
        return [];
    }
  });
}

/**
 * What to do next, on one's own turn.
 * @param {Action[]} prompt
 * @param {Spot | null} chosen
 * @param {Side} side
 */
export function advice(prompt, chosen, side) {
  const choices = choicesIn(prompt);
  if (!chosen) {
    if (mustAttack(prompt)) return `${DUTY} Choose your attacker.`;
    const zones = new Set(choices.map(({ from }) => from.zone));
    if (!zones.has("hand")) return "Choose a card on your field, or pass.";
    if (!zones.has("near")) return "Choose a card in your hand to place it.";
    return "Choose a card in your hand to place, or one on your field to use.";
  }
  if (chosen.zone === "hand") {
    return `Choose an empty slot for ${cardName({ element: side.hand?.[chosen.index] })}.`;
  }
  const card = side.field[chosen.index] ?? {};
  const zones = new Set(choices.filter(({ from }) => same(from, chosen)).map(({ to }) => to.zone));
  const options = [
    zones.has("far") && "choose an enemy card to attack",
    zones.has("strike") && "press Attack to strike the empty field",
    zones.has("near") && "choose its twin to fuse",
    zones.has("discard") && "discard it",
  ];
  const name = `Your ${cardName(card)}${card.resting ? " is resting" : ""}`;
  return `${name}: ${options.filter(Boolean).join(", or ")}.`;
}

/**
 * Why pressing a spot does nothing, on one's own turn.
 * @param {Action[]} prompt
 * @param {Spot | null} chosen
 * @param {Spot} spot
 * @param {Side} side
 */
export function whyNot(prompt, chosen, spot, side) {
  const resting = "That card is resting after its attack. It can attack again next turn.";
  if (spot.zone === "far") {
    if (chosen?.zone === "hand")
      return "Cards from your hand go onto your own field, the near row.";
    if (!chosen) return "To attack, first choose one of the cards on your own field.";
    return side.field[chosen.index]?.resting ? resting : "There is no card to attack in that slot.";
  }
  if (spot.zone === "near" && side.field[spot.index]?.resting) return resting;
  if (mustAttack(prompt)) return DUTY;
  if (spot.zone === "hand") return "Your field is full. Fuse, attack or discard to make room.";
  if (side.field[spot.index]) return "That card has no move now.";
  if (chosen) return "A card stays in its slot. To fill this one, choose a card in your hand.";
  return "First choose a card in your hand to place there.";
}
