/** @import {MatchRecord, Player} from "../core/types.js" */
import * as session from "../core/session.js";
import { games } from "../games/catalog.js";
import { byId, el } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";
import { counted, dateAndTime, ratingChange, why } from "../ui/words.js";

const LABELS = { win: "Won", loss: "Lost", draw: "Draw", live: "Live", void: "Void" };
const list = byId("matches");
const older = byId("older");
const status = byId("history-status");
/** @type {string | null} The query for the next page. */
let query = null;

/** @param {Player} [me] */
const ratedTag = (me) => el("span", { class: "tag" }, `Rated ${me ? ratingChange(me) : ""}`);

/** @param {MatchRecord} match */
function row(match) {
  const me = match.players.find(({ username }) => username === session.currentUser()?.username);
  const rivals = match.players.filter((player) => player !== me).map(({ username }) => username);
  const viewpoint = {
    names: match.players.map(({ username }) => username),
    seat: me?.seat ?? null,
  };
  const outcome = match.result ? (me?.outcome ?? "void") : "live";
  const reason = match.result && why(match.result, viewpoint, games[match.game]?.endings);
  const link = el(
    "a",
    { class: "match-row", href: `/m/${match.id}` },
    el("span", { class: "outcome", "data-outcome": outcome }, LABELS[outcome]),
    el("strong", {}, `against ${rivals.join(", ")}`, match.rated && ratedTag(me)),
    el("time", { class: "muted", datetime: match.started_at }, dateAndTime(match.started_at)),
    el("span", { class: "muted reason" }, reason ?? "Still being played."),
    el("span", { class: "muted length" }, counted(match.plies, "move")),
  );
  return el("li", {}, link);
}

async function loadPage() {
  while (query) {
    const asked = query;
    try {
      const page = await session.ask(`matches/${asked}`);
      if (asked !== query) continue; // Somebody else signed in meanwhile.
      list.append(...page.results.map(row));
      // Only the query: behind a proxy, the server may not know its own address.
      query = page.next && new URL(page.next, location.href).search;
      byId("no-matches").hidden = list.childElementCount > 0;
      return;
    } finally {
      older.hidden = !query;
      older.textContent = list.childElementCount ? "Show older matches" : "Try again";
    }
  }
}

startShell();
older.addEventListener("click", () => press(older, loadPage, status));
session.onUser((user) => {
  list.replaceChildren();
  status.replaceChildren();
  byId("signed-out").hidden = Boolean(user);
  byId("no-matches").hidden = older.hidden = true;
  query = user && `?${new URLSearchParams({ player: user.username })}`;
  press(older, loadPage, status);
});
