/**
 * A match's result, players and shuffle.
 *
 * @import {Player} from "../core/types.js"
 * @import {FullRecord} from "../records/match-row.js"
 */
import * as session from "../core/session.js";
import { siteName } from "../core/site.js";
import { games } from "../games/catalog.js";
import { isDeleted, profileLink } from "../records/players.js";
import { blockButton, reportPlayer } from "../ui/conduct.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { botTag, ratingBadge } from "../ui/tags.js";
import { dateAndTime, headline, shortened, turnLength, why } from "../ui/words.js";

const OUTCOMES = { win: "Won", loss: "Lost", draw: "Drew" };
const ANNULLED = { headline: "Annulled", reason: "This match counts for nobody." };

/**
 * How the play ended, whatever a moderator did later.
 * @param {FullRecord} match
 * @param {string[]} names
 */
export function playedResult(match, names) {
  const result = match.annulled?.result ?? match.result;
  if (!result) return undefined;
  const viewpoint = { names, seat: null };
  const reason = why(result, viewpoint, games[match.game]?.endings);
  return { headline: headline(result, viewpoint), reason };
}

/** @param {FullRecord} match */
function verdict(match) {
  const names = match.players.map(({ username }) => username);
  const played = playedResult(match, names);
  if (!played) return ["Still being played", "The replay opens here when the match is over."];
  if (!match.annulled) return [played.headline, played.reason];
  const when = dateAndTime(match.annulled.at);
  const text = `A moderator annulled this match on ${when}, so it counts for nobody.`;
  return [ANNULLED.headline, `${text} As played: ${played.headline}.`];
}

/**
 * @param {Player} player
 * @param {string} match
 */
function conduct({ username, level }, match) {
  const me = session.currentUser();
  if (!me || me.username === username || level || isDeleted(username)) return null;
  const report = el("button", { class: "button small", type: "button" }, "Report");
  report.addEventListener("click", () => reportPlayer({ username, match }));
  return el("div", { class: "row" }, blockButton(username), report);
}

/**
 * @param {Player} player
 * @param {string} match
 */
const rival = (player, match) =>
  el(
    "li",
    { "data-outcome": player.outcome ?? "" },
    icon(player.outcome === "win" ? "crown" : "user"),
    el("strong", {}, profileLink(player.username), botTag(player)),
    el(
      "span",
      { class: "row muted" },
      player.outcome && OUTCOMES[player.outcome],
      ratingBadge(player),
    ),
    conduct(player, match),
  );

/**
 * @param {string} id
 * @param {Record<string, Node | string | null>} facts
 */
function listFacts(id, facts) {
  const items = Object.entries(facts).flatMap(([name, value]) =>
    value ? [el("dt", {}, name), el("dd", {}, value)] : [],
  );
  fill(byId(id), ...items);
}

/** @param {FullRecord} match */
export function showDetails(match) {
  const [title, reason] = verdict(match);
  document.title = `${match.players.map(({ username }) => username).join(" v ")} · ${siteName}`;
  byId("match-game").textContent = games[match.game]?.title ?? match.game;
  byId("match-title").textContent = title;
  byId("match-reason").textContent = reason;
  const shortNames = match.players.map(({ username }) => shortened(username));
  const brief = match.annulled ? ANNULLED : playedResult(match, shortNames);
  byId("summary-title").textContent = brief?.headline ?? "";
  byId("summary-reason").textContent = brief?.reason ?? "";
  byId("rated").textContent = match.annulled ? "Annulled" : match.rated ? "Rated" : "Unrated";
  fill(byId("match-players"), ...match.players.map((player) => rival(player, match.id)));
  listFacts("match-facts", {
    Started: dateAndTime(match.started_at),
    Finished: match.finished_at && dateAndTime(match.finished_at),
    Terms: `${match.rated ? "Rated" : "Unrated"}, ${turnLength(match.options).toLowerCase()}`,
  });
  listFacts("shuffle-facts", {
    Commitment: el("code", {}, match.commitment),
    Seed: match.seed ? el("code", {}, match.seed) : "Secret until the match ends",
  });
  byId("checking").hidden = !match.seed;
}
