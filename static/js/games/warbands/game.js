/** @import {Game} from "../catalog.js" */
import { _ } from "../../core/i18n.js";

/** @type {Game} */
export const game = {
  title: _("Warbands"),
  board: "warbands",
  pacesItself: true,
  endings: {
    life(name, mine) {
      if (!name) return _("Both heroes fell at once.");
      return mine
        ? _("You brought the other hero to 0 life.")
        : _("%(name)s brought their opponent’s hero to 0 life.", { name });
    },
    turn_limit(name, mine) {
      if (!name) return _("The heroes had the same life at the turn limit.");
      return mine
        ? _("You had more life at the turn limit.")
        : _("%(name)s had more life at the turn limit.", { name });
    },
  },
};
