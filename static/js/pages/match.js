/** @import {MatchRecord} from "../core/types.js" */
import { asRefusal, request } from "../core/api.js";
import { games } from "../games/catalog.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";
import { botTag, ratingBadge } from "../ui/tags.js";
import { dateAndTime, headline, turnLength, why } from "../ui/words.js";

const OUTCOMES = { win: "Won", loss: "Lost", draw: "Drew" };

/**
 * @param {string} title
 * @param {string} text
 */
function showHeading(title, text) {
  byId("match-title").textContent = title;
  byId("match-reason").textContent = text;
}

/** @param {MatchRecord} match */
function show(match) {
  const game = games[match.game];
  const viewpoint = { names: match.players.map(({ username }) => username), seat: null };
  const { result } = match;
  document.title = `${viewpoint.names.join(" v ")} · Battlecards`;
  byId("match-game").textContent = game?.title ?? match.game;
  if (result) showHeading(headline(result, viewpoint), why(result, viewpoint, game?.endings));
  else showHeading("Still being played", "The result will be here when the match is over.");

  const players = match.players.map((player) =>
    el(
      "li",
      { "data-outcome": player.outcome ?? "" },
      icon(player.outcome === "win" ? "crown" : "user"),
      el("strong", {}, player.username),
      botTag(player),
      ratingBadge(player),
      player.outcome && el("span", { class: "muted" }, OUTCOMES[player.outcome]),
    ),
  );
  fill(byId("match-players"), ...players);

  const facts = {
    Started: dateAndTime(match.started_at),
    Finished: match.finished_at && dateAndTime(match.finished_at),
    Moves: `${match.plies}`,
    Rated: match.rated ? "Yes" : "No",
    Clock: turnLength(match.options),
    "Shuffle seed": match.seed ? el("code", {}, match.seed) : "Secret until the match ends",
    "Seed’s SHA-256": el("code", {}, match.commitment),
  };
  for (const [name, value] of Object.entries(facts)) {
    if (value) byId("match-facts").append(el("dt", {}, name), el("dd", {}, value));
  }
}

startShell();
try {
  show(await request(`matches/${byId("match").dataset.id}/`));
} catch (error) {
  const { status, message } = asRefusal(error);
  if (status === 404) showHeading("No such match", "Check that you have the whole link.");
  else showHeading("The match could not be loaded", message);
}
