/** The top of the home page: the player's slow matches. Whoever has none loads no list. */
import { withRetries } from "../core/importing.js";
import { recall, remember } from "../core/remembered.js";
import { byId, setText } from "../ui/dom.js";
import { toastRefusal } from "../ui/notices.js";
import { friendRequests, onWaiting } from "../ui/waiting.js";
import { addressOf, followOwnMatches } from "./own-matches.js";

const KEY = "has-slow-matches";
const PATIENCE_MS = 2500;

export function bindYourTurn() {
  const [panel, requests] = [byId("your-turn"), byId("own-requests")];
  const back = byId("own-live-match", HTMLAnchorElement);
  /** @type {Promise<typeof import("./match-list.js") | undefined> | undefined} */
  let lists;
  const loadLists = () =>
    (lists ??= withRetries(() => import("./match-list.js")).catch((error) => {
      lists = undefined; // The next news tries again.
      return toastRefusal(error);
    }));
  const settle = () => byId("hall").classList.remove("unsettled");
  // The lists push the rest of the page down, so that waits for them if they are expected.
  if (recall(KEY)) {
    byId("hall").classList.add("unsettled");
    setTimeout(settle, PATIENCE_MS);
    loadLists();
  }
  onWaiting((counts) => {
    // Otherwise the count in the top bar leads to them.
    requests.hidden = !counts.requests || !(counts.turns || counts.challenges || counts.pairings);
    setText(requests, friendRequests(counts.requests));
  });
  followOwnMatches(async ({ matches, finished }) => {
    const slow = matches.filter(({ code }) => !code);
    const any = slow.length + finished.length > 0;
    if (any || lists) (await loadLists())?.showMatches({ matches: slow, finished });
    // The lists may push the gold button out of sight, while this match's clock runs.
    const live = matches.find(({ code, remaining_ms }) => code && remaining_ms !== null);
    back.hidden = !live;
    if (live) back.href = addressOf(live);
    panel.hidden = !any && requests.hidden;
    remember(KEY, any ? "yes" : "");
    settle();
  });
}
