/**
 * A match's result, players and shuffle.
 *
 * @import {Player} from "../core/types.js"
 * @import {FullRecord} from "../records/match-row.js"
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { listedGame } from "../core/site.js";
import { gameNamed } from "../games/catalog.js";
import { headingOf, heroTitle, namesHeroes, namesIn, setOf } from "../records/games.js";
import { wayBack } from "../records/live.js";
import { playerLink, winnings } from "../records/players.js";
import { challengeButton } from "../ui/challenge.js";
import { blockButton, reportPlayer } from "../ui/conduct.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { botTag, ratingBadge } from "../ui/tags.js";
import { setTitle } from "../ui/title.js";
import { dateAndTime, headline, listed, shortened, turnLength, why } from "../ui/words.js";

const OUTCOMES = { win: _("Won"), loss: _("Lost"), draw: _("Draw") };
const ANNULLED = { headline: _("Annulled"), reason: _("This match counts for nobody.") };

/**
 * How the play ended, whatever a moderator did later.
 * @param {FullRecord} match
 * @param {string[]} names
 */
export function playedResult(match, names) {
  const result = match.annulled?.result ?? match.result;
  if (!result) return undefined;
  const viewpoint = { names, seat: null };
  const reason = why(result, viewpoint, gameNamed(match.game).endings, match.options);
  return { headline: headline(result, viewpoint), reason };
}

/** @param {FullRecord} match */
function verdict(match) {
  const played = playedResult(match, namesIn(match));
  if (!played) return [_("Still being played"), _("The replay opens here when the match is over.")];
  if (!match.annulled) return [played.headline, played.reason];
  const text = _(
    "A moderator annulled this match on %(time)s, so it counts for nobody. As played: %(result)s.",
    { time: dateAndTime(match.annulled.at), result: played.headline },
  );
  return [ANNULLED.headline, text];
}

/**
 * @param {Player} player
 * @param {FullRecord} match
 */
function conduct({ username, user_id }, match) {
  const me = session.currentUser();
  if (!me || !user_id || me.id === user_id) return null;
  const report = el("button", { class: "button small", type: "button" }, _("Report"));
  report.addEventListener("click", () => reportPlayer({ username, user_id, match: match.id }));
  const challenge = challengeButton({ id: user_id, username }, match);
  return el("div", { class: "row wrap conduct-buttons" }, challenge, blockButton(username, user_id), report);
}

/**
 * @param {Player} player
 * @param {FullRecord} match
 */
const rival = (player, match) =>
  el(
    "li",
    { "data-outcome": player.outcome ?? "" },
    icon(player.outcome === "win" ? "crown" : "user"),
    el("strong", {}, playerLink(player, namesIn(match)), botTag(player)),
    el(
      "span",
      { class: "row muted" },
      [namesHeroes(match) && player.hero && heroTitle(player.hero), player.outcome && OUTCOMES[player.outcome]]
        .filter(Boolean)
        .join(" · "),
      ratingBadge(player),
      !match.annulled && winnings(player),
    ),
    conduct(player, match),
  );

/**
 * @param {string} id
 * @param {[name: string, value: Node | string | null][]} facts
 */
function listFacts(id, facts) {
  const items = facts.flatMap(([name, value]) =>
    value ? [el("dt", {}, name), el("dd", {}, value)] : [],
  );
  fill(byId(id), ...items);
}

/** @param {FullRecord} match */
export function showWayBack(match) {
  const [link, back] = [byId("to-room", HTMLAnchorElement), wayBack(match)];
  link.hidden = !back;
  if (back) [link.href, link.textContent] = [back.href, back.label];
}

/** @param {FullRecord} match */
export function showDetails(match) {
  const [title, reason] = verdict(match);
  const retry = match.options.tried_again && _("Retry");
  setTitle(listed(namesIn(match).filter(Boolean)));
  byId("match-game").textContent = [headingOf(match), setOf(match), retry].filter(Boolean).join(" · ");
  byId("match-title").textContent = title;
  byId("match-reason").textContent = reason;
  const shortNames = namesIn(match).map(shortened);
  const brief = match.annulled ? ANNULLED : playedResult(match, shortNames);
  byId("summary-title").textContent = brief?.headline ?? "";
  byId("summary-reason").textContent = brief?.reason ?? "";
  const rated = match.rated ? _("Rated") : listedGame(match.game)?.rated ? _("Unrated") : "";
  byId("rated").textContent = match.annulled ? ANNULLED.headline : rated;
  fill(byId("match-players"), ...match.players.map((player) => rival(player, match)));
  const { set } = match;
  listFacts("match-facts", [
    [_("Tournament"), match.tournament && el("a", { href: `/t/${match.tournament}` }, _("Standings and pairings"))],
    [_("Set"), set?.state === "active" ? el("a", { href: `/sets/${set.id}/` }, setOf(match)) : setOf(match)],
    [_("Started"), dateAndTime(match.started_at)],
    [_("Finished"), match.finished_at && dateAndTime(match.finished_at)],
    [_("Moves"), `${match.plies}`],
    [_("Terms"), [rated, turnLength(match.options)].filter(Boolean).join(" · ")],
  ]);
  listFacts("shuffle-facts", [
    [_("Commitment"), el("code", {}, match.commitment)],
    [_("Seed"), match.seed ? el("code", {}, match.seed) : _("Secret until the match is over.")],
  ]);
  byId("checking").hidden = !match.seed;
  showWayBack(match);
}
