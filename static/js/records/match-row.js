/**
 * One match in a list, from one player's side.
 *
 * @import {MatchRecord, Player, Result} from "../core/types.js"
 * @typedef {MatchRecord & {annulled: {at: string, result: Result} | null}} FullRecord
 */
import * as session from "../core/session.js";
import { games } from "../games/catalog.js";
import { el } from "../ui/dom.js";
import { botTag } from "../ui/tags.js";
import { counted, dateAndTime, ratingChange, why } from "../ui/words.js";

const LABELS = { win: "Won", loss: "Lost", draw: "Draw", live: "Live", void: "Void" };

/** @param {Player} [player] */
const ratedTag = (player) =>
  el("span", { class: "tag" }, `Rated ${player ? ratingChange(player) : ""}`);

/** @param {FullRecord} match */
function reasonOf({ annulled, result, players, game }) {
  if (annulled) return "Annulled by a moderator.";
  if (!result) return "Still being played.";
  const names = players.map(({ username }) => username);
  const me = players.find(({ username }) => username === session.currentUser()?.username);
  return why(result, { names, seat: me?.seat ?? null }, games[game]?.endings);
}

/**
 * @param {FullRecord} match
 * @param {string} name The player whose outcome is shown.
 */
export function matchRow(match, name) {
  const subject = match.players.find(({ username }) => username === name);
  const rivals = match.players.filter((player) => player !== subject);
  const outcome = match.result ? (subject?.outcome ?? "void") : "live";
  const link = el(
    "a",
    { class: "match-row", href: `/m/${match.id}` },
    el("span", { class: "outcome", "data-outcome": outcome }, LABELS[outcome]),
    el(
      "strong",
      {},
      `against ${rivals.map(({ username }) => username).join(", ")}`,
      botTag({ bot: rivals.some(({ bot }) => bot) }),
      match.rated && !match.annulled && ratedTag(subject),
    ),
    el("time", { class: "muted", datetime: match.started_at }, dateAndTime(match.started_at)),
    el("span", { class: "muted reason" }, reasonOf(match)),
    el("span", { class: "muted length" }, counted(match.plies, "move")),
  );
  return el("li", {}, link);
}
