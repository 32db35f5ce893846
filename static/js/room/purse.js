/**
 * The player's coins, in whichever `.purse` is on the screen, and the news of a top-up.
 *
 * @import {Room, Snapshot} from "../core/types.js"
 * @import {Page} from "./page.js"
 */
import { _ } from "../core/i18n.js";
import { setText } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { Purse, coinsInWords, topUpInWords } from "../ui/purse.js";
import { amount } from "../ui/words.js";
import { mySeat } from "./readiness.js";
import { factsOf } from "./terms.js";

export class TablePurse {
  #announced = false;
  #purse;

  /** @param {Page} page */
  constructor({ connection, onChange }) {
    this.#purse = new Purse(connection, onChange);
  }

  /**
   * @param {Room} room
   * @param {Snapshot} [match] The one on the screen.
   */
  draw(room, match) {
    const me = mySeat(room);
    const own = match && match.seat !== null ? match : null;
    const inHand = Boolean(own && !own.result);
    const occasion = [me?.ready, me?.in_other_match, own?.match, own?.result];
    this.#purse.follow(factsOf(room.game).for_coins && me && occasion, inHand);
    const { coins } = this.#purse;
    // Until their hand is over, the balance still includes what they have paid into its pot.
    let text = coins ? (inHand ? topUpInWords : coinsInWords)(coins) : "";
    if (coins?.topped_up) {
      const news = _("You could not pay the ante, so you were topped up to %(coins)s coins.", {
        coins: amount(coins.balance),
      });
      text = `${news} ${topUpInWords(coins)}`;
      // The hand may have begun at once, and its controls leave no room for a line.
      if (!this.#announced && me?.playing) toast(text);
    }
    if (coins) this.#announced = coins.topped_up && (this.#announced || Boolean(me?.playing));
    for (const place of document.querySelectorAll(".purse")) {
      // Whoever was dealt in has their balance on the table.
      const isNews = !own || !place.closest("#table") || (coins && topUpInWords(coins));
      setText(place, isNews ? text : "");
      place.toggleAttribute("hidden", !place.textContent);
    }
  }
}
