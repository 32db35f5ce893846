/**
 * What the records say of a game, which may be a plug-in, or gone from the site.
 *
 * @import {MatchRecord} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { listedGame } from "../core/site.js";
import { gameNamed } from "../games/catalog.js";
import { namesBySeat } from "../ui/words.js";

export { heroTitle } from "../room/terms.js";

/** @param {string} name */
export const titleOf = (name) => _(listedGame(name)?.title ?? gameNamed(name).title);

/** @param {MatchRecord} match */
export function headingOf({ game, options: { level } }) {
  if (listedGame(game) || !level) return titleOf(game);
  return _("%(game)s, level %(number)s", { game: titleOf(game), number: level });
}

/**
 * A player's set, with the version that the match was played with.
 * @param {MatchRecord} match
 */
export function setOf({ set }) {
  if (!set) return "";
  const gone = set.state === "deleted" ? _("A deleted set") : _("A set that was taken down");
  return _("%(name)s, version %(number)s", { name: set.name ?? gone, number: set.version });
}

/**
 * The heroes of a set that was taken down are not named.
 * @param {MatchRecord} match
 */
export const namesHeroes = ({ set }) => set?.state !== "taken_down";

/**
 * A name for every seat of the game, empty for those that were not dealt in.
 * @param {MatchRecord} match
 */
export function namesIn({ game, players }) {
  const names = namesBySeat(players);
  while (names.length < (listedGame(game)?.seats ?? 0)) names.push("");
  return names;
}
