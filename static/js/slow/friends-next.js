/**
 * Leads from a friend's match to their next, as in a series. Only the list of friends names it,
 * since the room is private.
 *
 * @import {Snapshot} from "../core/types.js"
 * @import {Relation} from "../friends/relations.js"
 */
import { asRefusal } from "../core/api.js";
import { sleep } from "../core/backoff.js";
import * as session from "../core/session.js";
import { byId } from "../ui/dom.js";

const REFRESH_MS = 5000;
const MOST_TRIES = 120;

/** @param {Snapshot} ended */
export async function offerFriendsNextMatch({ match, players }) {
  const link = byId("watch-next", HTMLAnchorElement);
  for (let tries = 0; tries < MOST_TRIES && link.hidden && session.currentUser(); tries++) {
    /** @type {{results?: Relation[]}} */
    const { results = [] } = document.hidden ? {} : await session.ask("friends/").catch(asRefusal);
    const friend = results.find(
      ({ id, watch_match }) => watch_match && watch_match !== match && players.some(({ user_id }) => user_id === id),
    );
    if (friend) Object.assign(link, { href: `/play/${friend.watch_match}`, hidden: false });
    else await sleep(REFRESH_MS);
  }
}
