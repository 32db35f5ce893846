/**
 * @import {Game} from "../catalog.js"
 * @import {Card} from "./card.js"
 */
import { _ } from "../../core/i18n.js";
import { ElementalBoard } from "./board.js";
import { endings, tell } from "./story.js";

/** @type {Game} */
export const game = {
  title: _("Elemental Battlecards"),
  endings,
  tell,
  wonInSecret: ({ players }, { reason, winners: [winner] }) =>
    reason === "field" && players[winner].field.some((/** @type {Card} */ card) => !card.element),
  createBoard: (options) => new ElementalBoard(options),
};
