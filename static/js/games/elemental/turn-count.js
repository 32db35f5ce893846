/**
 * How far the match is from its turn limit, and who would win there.
 *
 * @import {Scene} from "../catalog.js"
 * @typedef {{leader: number | null, certain: boolean}} Standing
 */
import { _ } from "../../core/i18n.js";
import { setText } from "../../ui/dom.js";
import { shortened } from "../../ui/words.js";

// The views of the first rules version do not state it.
const FIRST_TURN_LIMIT = 200;

/**
 * @param {Standing} standing It is not certain while face-down cards could change it.
 * @param {string[]} names
 * @param {number | null} seat
 */
function whoLeads({ leader, certain }, names, seat) {
  if (leader === null) return certain ? _("Nobody leads") : _("Even on visible cards");
  if (leader === seat) return certain ? _("You lead") : _("You lead on visible cards");
  const name = shortened(names[leader]);
  return certain ? _("%(name)s leads", { name }) : _("%(name)s leads on visible cards", { name });
}

/**
 * @param {(name: string) => HTMLElement} part
 * @param {Scene} scene
 * @param {number | null} seat The viewer's, if they play.
 */
export function drawTurnCount(part, { view, names, turn }, seat) {
  const { turn_number: number, turn_limit: limit = FIRST_TURN_LIMIT, standing, level } = view;
  // A level with a limit of its own counts down to that.
  part("turn-count").hidden = Boolean(level) && level.turns_left !== null;
  setText(part("turn-number"), _("Turn %(number)s of %(limit)s", { number, limit }));
  setText(part("lead"), standing && turn !== null ? whoLeads(standing, names, seat) : "");
}
