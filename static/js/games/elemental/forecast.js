/**
 * How an attack on a face-up card would end. The server works it out: see `forecast` in the view.
 *
 * @import {Action} from "../../core/types.js"
 * @typedef {{outcome: string, icon: string, label: string, text: string, fills?: string}} Forecast
 */
import { _ } from "../../core/i18n.js";
import { cardName } from "./card.js";

/** @type {Record<string, Forecast>} */
const PLAIN = {
  attacker_wins: {
    outcome: "win",
    icon: "crown",
    label: _("You win"),
    text: _("Your card wins, and theirs is destroyed."),
  },
  defender_wins: {
    outcome: "loss",
    icon: "cross",
    label: _("You lose"),
    text: _("Your card loses, and is destroyed."),
  },
  neutral: {
    outcome: "tie",
    icon: "equal",
    label: _("Tie"),
    text: _("Neither card wins: both stay."),
  },
};

/** @type {Record<string, string>} */
const WARDED = {
  attacker_wins: _("Your card wins, but only breaks their ward."),
  defender_wins: _("Your card loses, but its ward saves it."),
};

/**
 * @param {{forecast?: {attacker_index: number, target_index: number, result: string,
 *   warded?: boolean, fills?: string}[]}} view
 * @param {Action} action
 * @returns {Forecast | undefined}
 */
export function forecastOf({ forecast }, action) {
  const fight = forecast?.find(
    (each) =>
      each.attacker_index === action.attacker_index && each.target_index === action.target_index,
  );
  if (!fight) return undefined;
  const plain = PLAIN[fight.result];
  const { fills } = fight;
  if (fills) {
    const card = cardName({ element: fills });
    const text = _("Your card destroys theirs, and fills your %(card)s essence.", { card });
    return { ...plain, text, fills };
  }
  return fight.warded
    ? { ...plain, icon: "shield", label: _("Ward"), text: WARDED[fight.result] }
    : plain;
}
