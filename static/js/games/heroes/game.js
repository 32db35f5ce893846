/**
 * Elemental's board draws heroes and skills whenever the view has them.
 *
 * @import {Game} from "../catalog.js"
 */
import { _ } from "../../core/i18n.js";
import { game as elemental } from "../elemental/game.js";

/** @type {Game} */
export const game = { ...elemental, title: _("Heroes") };
