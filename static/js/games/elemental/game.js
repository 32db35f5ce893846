/**
 * @import {Game} from "../catalog.js"
 * @import {Card} from "./card.js"
 */
import { _ } from "../../core/i18n.js";
import { endings } from "./story.js";

/** @param {{field: (Card | null)[]}} player */
const hidesCards = ({ field }) => field.some((card) => card && !card.element);

/** @type {Game} */
export const game = {
  title: _("Elemental Battlecards"),
  endings,
  board: "elemental",
  wonInSecret: ({ players }, { reason, winners: [winner] }) =>
    reason === "field"
      ? hidesCards(players[winner])
      : reason === "turn_limit" && players.some(hidesCards),
};
