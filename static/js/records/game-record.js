/**
 * What a profile says about one game.
 *
 * @import {Point} from "./chart.js"
 * @typedef {{game: string, played: number, wins: number, losses: number, draws: number}} Tally
 * @typedef {{game: string, rating: number, provisional: boolean, matches: number}} Rating
 * @typedef {{username: string, guest: boolean, bot: boolean, avatar: string | null,
 *   joined_at: string, records: Tally[], head_to_head: Tally[] | null, ratings: Rating[],
 *   rating_history: {game: string, points: Point[]}[], experience: number, level: number,
 *   level_starts_at: number, next_level_at: number}} Profile
 */
import { games } from "../games/catalog.js";
import { el } from "../ui/dom.js";
import { ratingChart } from "./chart.js";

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
  if (!tallies) return null;
  const tally = tallies.find((each) => each.game === game);
  if (!tally) return el("p", { class: "muted fine" }, "You two have not finished a match yet.");
  const route = `/history/?${new URLSearchParams({ opponent: username })}`;
  return el(
    "div",
    { class: "head-to-head" },
    el("h3", { class: "eyebrow" }, "Head to head"),
    el("a", { class: "fine", href: route }, "Your matches together"),
    figures([
      ["You won", tally.losses, "gain"],
      ["Drawn", tally.draws, ""],
      ["They won", tally.wins, "drop"],
    ]),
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
        el("span", { class: "eyebrow" }, rating.provisional ? "Provisional rating" : "Rating"),
        el("strong", {}, `${rating.rating}${rating.provisional ? "?" : ""}`),
      )
    : el("p", { class: "muted fine" }, "No rating yet");
  return el(
    "section",
    { class: "panel stack game-record" },
    el("div", { class: "row spread" }, el("h2", {}, games[game]?.title ?? game), standing),
    figures([
      ["Played", played, ""],
      ["Won", wins, "gain"],
      ["Drawn", draws, ""],
      ["Lost", losses, "drop"],
    ]),
    points.length > 1 && ratingChart(points),
    headToHead(profile, game),
  );
}
