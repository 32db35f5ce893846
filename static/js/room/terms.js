/**
 * A game's facts and a room's options, and how they are put into words.
 *
 * @import {GameFacts} from "../core/site.js"
 * @import {Options, PlayersSet, Room} from "../core/types.js"
 * @typedef {{game: string, options: Options, set?: PlayersSet | null, public?: boolean,
 *   reserved?: Room["reserved"]}} Terms
 *   What a room, a challenge and an offer have in common.
 */
import { _ } from "../core/i18n.js";
import { listedGame, siteGames } from "../core/site.js";
import { el, fill } from "../ui/dom.js";
import { turnLength } from "../ui/words.js";

/**
 * Whether it is a level's room. A game's own option of that name would be a word.
 * @param {Room | null | undefined} room
 */
export const isLevel = (room) => typeof room?.options.level === "number";

/**
 * Whether it is a level's or a retry's room, which its player may leave at any time.
 * @param {Room | null | undefined} room
 */
export const isSolo = (room) => isLevel(room) || Boolean(room?.retry);

/**
 * Whether it is for exactly two, as challenges, series and slow matches need.
 * @param {GameFacts} game
 */
export const isDuel = ({ seats, open_table }) => seats === 2 && !open_table;

/** @param {number} count */
export const bestOf = (count) => _("Best of %(count)s", { count });

/** @type {Record<string, string>} Any other option is shown by its name. */
const CHOICE_WORDS = {
  ...Object.fromEntries(
    ["elemental", "heroes"].flatMap((game) => [
      [`${game} essences`, _("What fills an essence")],
      [`${game} essences spoils`, _("Destroyed cards give essences")],
      [`${game} essences classic`, _("Classic: direct attacks only")],
    ]),
  ),
  "jinhua deck": _("Deck"),
  "jinhua deck full": _("Full deck, ante 50"),
  "jinhua deck short": _("7 to ace, ante 500"),
};

/**
 * Also for the games that the site does not list: those with levels, and any that was removed.
 * @param {string} name
 * @returns {Omit<GameFacts, "name" | "seats" | "offered" | "turn_seconds">}
 */
export const factsOf = (name) =>
  listedGame(name) ?? {
    title: name,
    taught_by: null,
    open_table: false,
    for_coins: false,
    uses_decks: false,
    reviews: false,
    choices: {},
    heroes: [],
    rules: false,
    rated: false,
  };

/**
 * The campaign borrows its heroes, and a set may name its own after them, so any game's may be meant.
 * @param {string} name
 */
export function heroTitle(name) {
  const heroes = siteGames.flatMap((game) => game.heroes);
  const hero = heroes.find((each) => [name, name.toLowerCase()].includes(each.name));
  return hero ? _(hero.title) : name;
}

/**
 * The name of one of a game's own options or, with `value`, of one of its values.
 * @param {string} game
 * @param {string} option
 * @param {string} [value]
 */
export function choiceLabel(game, option, value) {
  const words = (value ?? option).replaceAll("_", " ");
  const known = CHOICE_WORDS[[game, option, value].join(" ").trim()];
  return known ?? _(words.charAt(0).toUpperCase() + words.slice(1));
}

/**
 * The game's own options, as this room has them. A room stored before an option existed has none.
 * @param {Terms} terms
 */
export const chosenIn = ({ game, options }) =>
  Object.keys(factsOf(game).choices).flatMap((option) => {
    if (!(option in options)) return [];
    const value = choiceLabel(game, option, options[option]);
    return `${game} ${option}` in CHOICE_WORDS ? value : `${choiceLabel(game, option)}: ${value}`;
  });

/**
 * @param {HTMLAnchorElement} link
 * @param {string} game
 */
export function linkToRules(link, game) {
  link.hidden = !factsOf(game).rules;
  link.href = `/rules/${game}/`;
}

/** @param {{game: string, rated: boolean}} match */
export function stakes({ game, rated }) {
  if (factsOf(game).for_coins) return _("Play coins");
  return rated ? _("Rated") : _("Unrated");
}

/** @param {Terms} terms */
function lateTurn({ game, options }) {
  if (options.turn_days) return _("A late turn loses the match");
  if (options.turn_seconds === null) return null;
  if (options.on_timeout === "bot") return _("A bot plays a late turn");
  return factsOf(game).open_table ? _("A late player folds") : _("A late turn is lost");
}

/** @param {Terms} terms */
export const mainTerms = (terms) => [
  stakes({ game: terms.game, rated: terms.options.rated }),
  ...chosenIn(terms),
  turnLength(terms.options),
  ...(terms.options.best_of > 1 ? [bestOf(terms.options.best_of)] : []),
];

/**
 * @param {HTMLElement} list
 * @param {Terms} terms
 */
export function drawTerms(list, terms) {
  const phrases = [
    ...mainTerms(terms),
    lateTurn(terms),
    terms.options.spectators ? _("Spectators welcome") : _("No spectators"),
    terms.public !== undefined && !terms.reserved && (terms.public ? _("Listed in the hall") : _("By link only")),
  ];
  fill(list, ...phrases.map((phrase) => phrase && el("li", {}, phrase)));
}

/** @param {Room} room */
export const seatedIn = ({ seats }) =>
  seats.flatMap((player, seat) => (player ? { ...player, seat } : []));

/** @param {Room} room */
export const hasSeatForGuest = ({ game, seats, status, options, reserved }) =>
  seats.includes(null) && !reserved && !options.rated && (status === "waiting" || factsOf(game).open_table);
