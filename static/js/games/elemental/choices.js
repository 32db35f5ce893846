/**
 * Turns `prompt` into presses: first a card or a skill, then where it goes. Nothing here decides
 * what is legal.
 *
 * @import {Action} from "../../core/types.js"
 * @import {Side} from "./card.js"
 * @typedef {"hand" | "near" | "far" | "skill" | "strike" | "discard" | "cast" | "pass"} Zone
 * @typedef {{zone: Zone, index: number}} Spot
 * @typedef {{from: Spot, to: Spot, action: Action}} Choice
 */

/**
 * @param {Spot | null | undefined} a
 * @param {Spot | null | undefined} b
 */
export const same = (a, b) => Boolean(a && b && a.zone === b.zone && a.index === b.index);

/** @param {Action[]} prompt */
export const mustAttack = (prompt) =>
  prompt.some(({ type }) => type === "attack") &&
  prompt.every(({ type }) => type === "attack" || type === "use_skill");

/**
 * Passing is the one choice of a single press.
 * @param {Action[]} prompt
 * @param {number} seat The prompted player's.
 * @param {Side} side
 * @returns {Choice[]}
 */
export function choicesIn(prompt, seat, side) {
  return prompt.flatMap((action) => {
    /** @type {(from: Zone, i: number, to: Zone, j?: number) => Choice[]} */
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
      case "use_skill": {
        const skill = (side.skills ?? []).findIndex(({ name }) => name === action.skill);
        const { target } = action;
        if (!target) return choice("skill", skill, "cast");
        return choice("skill", skill, target.seat === seat ? "near" : "far", target.position);
      }
      case "end_turn":
        return choice("pass", 0, "pass");
      default:
        return [];
    }
  });
}

/**
 * The choice that a press on `spot` would complete. The whole of an empty enemy field stands for
 * the Attack button.
 * @param {Choice[]} choices
 * @param {Spot | null} chosen
 * @param {Spot | null} spot
 */
export const completed = (choices, chosen, spot) =>
  choices.find(
    ({ from, to }) =>
      same(from, spot?.zone === "pass" ? spot : chosen) &&
      (same(to, spot) || (to.zone === "strike" && spot?.zone === "far")),
  );
