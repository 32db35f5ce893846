/**
 * Elemental's board draws a level's goal and hints whenever the view has them.
 *
 * @import {Game} from "../catalog.js"
 */
import { _ } from "../../core/i18n.js";
import { game as elemental } from "../elemental/game.js";

/** @type {Game} */
export const game = {
  ...elemental,
  title: _("Campaign"),
  teaches: (view) =>
    view.players?.some((/** @type {{hero?: string}} */ side) => side.hero) ? "heroes" : "elemental",
  endings: {
    ...elemental.endings,
    goal: () => _("The level’s goal was reached."),
    out_of_turns: () => _("The level’s turns ran out."),
  },
};
