/**
 * What a profile says about one game.
 *
 * @import {Point} from "./chart.js"
 * @typedef {{game: string, played: number, wins: number, losses: number, draws: number}} Tally
 * @typedef {{game: string, rating: number, provisional: boolean, matches: number}} Rating
 * @typedef {{id: number, username: string, guest: boolean, bot: boolean, avatar: string | null,
 *   deleted: boolean, hero_records: (Tally & {hero: string})[],
 *   joined_at: string, records: Tally[], head_to_head: Tally[] | null, ratings: Rating[],
 *   rating_history: {game: string, points: Point[]}[], experience: number, level: number,
 *   level_starts_at: number, next_level_at: number, coins: number,
 *   tournaments_won: import("../tournaments/trophies.js").Trophy[],
 *   won_levels_by_game: Record<string, number[]>}} Profile
 */
import { _ } from "../core/i18n.js";
import { listedGame } from "../core/site.js";
import { heroPortrait } from "../games/heroes/portrait.js";
import { el } from "../ui/dom.js";
import { ratingChart } from "./chart.js";
import { heroTitle, titleOf } from "./games.js";

/** @param {[label: string, value: number | string, kind: string][]} entries */
function figures(entries) {
  const items = entries.map(([label, value, kind]) =>
    el("div", { class: kind }, el("dt", {}, label), el("dd", {}, `${value}`)),
  );
  return el("dl", { class: "figures" }, ...items);
}

/**
 * @param {Profile} profile
 * @param {string} game
 */
function headToHead({ username, head_to_head: tallies }, game) {
  const tally = tallies?.find((each) => each.game === game);
  if (!tally) return null;
  const route = `/history/?${new URLSearchParams({ opponent: username, exact: "true", game })}`;
  return el(
    "div",
    { class: "head-to-head" },
    el("h3", { class: "eyebrow" }, _("Head to head")),
    el("a", { class: "fine", href: route }, _("Your matches together")),
    figures([
      [_("Your wins"), tally.losses, "gain"],
      [_("Draws"), tally.draws, ""],
      [_("Their wins"), tally.wins, "drop"],
    ]),
  );
}

/**
 * Each hero leads to the matches that were played with it.
 * @param {Profile} profile
 * @param {string} game
 */
function byHero({ username: player, hero_records: all }, game) {
  const tallies = all.filter((each) => each.game === game).sort((a, b) => b.played - a.played);
  if (!tallies.length) return null;
  const titles = [_("Hero"), _("Won"), _("Draw"), _("Lost")];
  const rows = tallies.map(({ hero, wins, draws, losses }) => {
    const href = `/history/?${new URLSearchParams({ player, game, hero })}`;
    const link = el("a", { class: "player-link", href }, heroPortrait(hero.toLowerCase()), heroTitle(hero));
    return el("tr", {}, ...[link, `${wins}`, `${draws}`, `${losses}`].map((cell) => el("td", {}, cell)));
  });
  return el(
    "table",
    { class: "ledger by-hero", "aria-label": _("Results by hero") },
    el("thead", {}, el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title)))),
    el("tbody", {}, ...rows),
  );
}

/**
 * @param {Profile} profile
 * @param {Tally} tally
 */
export function gameRecord(profile, { game, played, wins, losses, draws }) {
  const rating = profile.ratings.find((each) => each.game === game);
  const points = profile.rating_history.find((each) => each.game === game)?.points ?? [];
  const standing = rating
    ? el(
        "p",
        { class: "standing-now" },
        el("span", { class: "eyebrow" }, rating.provisional ? _("Provisional rating") : _("Rating")),
        el("strong", {}, `${rating.rating}${rating.provisional ? "?" : ""}`),
      )
    : listedGame(game)?.rated &&
      !profile.deleted &&
      el("p", { class: "muted fine" }, _("No rating yet"));
  return el(
    "section",
    { class: "panel stack game-record" },
    el("div", { class: "row spread" }, el("h2", {}, titleOf(game)), standing),
    figures([
      [_("Matches"), played, ""],
      [_("Victories"), wins, "gain"],
      [_("Draws"), draws, ""],
      [_("Defeats"), losses, "drop"],
    ]),
    byHero(profile, game),
    points.length > 1 && ratingChart(points),
    headToHead(profile, game),
  );
}
