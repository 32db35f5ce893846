/**
 * Warbands' board draws a level's goal and hints whenever the view has them.
 *
 * @import {Game} from "../catalog.js"
 */
import { _ } from "../../core/i18n.js";
import { game as warbands } from "../warbands/game.js";

/** @type {Game} */
export const game = { ...warbands, title: _("Warbands tutorial"), teaches: () => "warbands" };
