/** @import {Game} from "../catalog.js" */
import { _ } from "../../core/i18n.js";
import { ElementalBoard } from "./board.js";
import { endings, tell } from "./story.js";

/** @type {Game} */
export const game = {
  title: _("Elemental Battlecards"),
  endings,
  tell,
  createBoard: (options) => new ElementalBoard(options),
};
