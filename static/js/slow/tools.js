/**
 * The buttons in the top bar of a slow match.
 *
 * @import {Snapshot} from "../core/types.js"
 * @import {LiveMatch} from "../room/match/live-match.js"
 * @import {MatchPage} from "../room/page.js"
 */
import { showDeal } from "../room/match/deal.js";
import { bindDrawers } from "../room/match/drawers.js";
import { giveUp } from "../room/match/giving-up.js";
import { linkToRules, stakes } from "../room/terms.js";
import { withdrawQuestionAboutMatch } from "../ui/confirm.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";

export class SlowTools {
  #stake = "";

  /**
   * @param {LiveMatch} live
   * @param {MatchPage} page
   */
  constructor(live, { connection, onChange }) {
    const { game, commitment, options } = live.match;
    for (const id of ["open-seats", "restart-level", "leave-table"]) byId(id).hidden = true;
    byId("toggle-chat").hidden = !options.turn_days;
    setText(byId("commitment"), commitment.slice(0, 6));
    linkToRules(byId("open-rules", HTMLAnchorElement), game);
    onPress(byId("give-up"), () => giveUp(connection, live.match));
    onPress(byId("open-deal"), () => showDeal(live.match));
    bindDrawers(onChange);
  }

  /** @param {Snapshot} match */
  draw(match) {
    const { seat, turn, abortable } = match;
    // The question says what giving up costs, and is out of date once that changes.
    const stake = `${[turn === null, abortable.includes(seat ?? -1)]}`;
    if (stake !== this.#stake) withdrawQuestionAboutMatch(match);
    this.#stake = stake;
    byId("give-up").hidden = seat === null || turn === null;
    setText(byId("rated"), stakes(match));
  }
}
