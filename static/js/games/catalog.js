/**
 * The games that the pages can draw, and what each must offer. A board knows no socket: it draws
 * the scene that it is given, and hands back one of that scene's prompted actions.
 *
 * @import {Action, GameEvent, Result} from "../core/types.js"
 * @import {Viewpoint} from "../ui/words.js"
 *
 * @typedef {{ply: number, events: GameEvent[]}} Entry
 *
 * @typedef {object} Scene
 * @property {string[]} names By seat. Empty for a seat that was not dealt in.
 * @property {number} ply
 * @property {number | null} turn
 * @property {any} view
 * @property {Action[]} prompt
 * @property {Entry[]} entries Oldest first. Earlier ones may come later, and some may be past `ply`.
 * @property {string} [preface] Said before the first move.
 * @property {{headline: string, reason: string}} [ending] Said after a replay's last move.
 * @property {number[]} [winners] Once the match is over.
 * @property {boolean} [voided] The match counts for nobody, whatever its last view says.
 * @property {boolean} [annulled] It was voided after its end, so its last move is out of date.
 * @property {number | null} [waitingAt] The seat of a viewer who was not dealt in.
 * @property {number} [turnMs] The shortest of the players' turns, if there is a clock.
 * @property {boolean} [sending] A move is on its way, so no other may be chosen.
 *
 * @typedef {object} BoardOptions
 * @property {string} title The game's.
 * @property {number | null} seat The viewer's, or null for an onlooker.
 * @property {HTMLElement[]} plates One for every seat of the game: what the page shows there.
 * @property {(action: Action) => void} send
 * @property {(actions: Action[]) => Promise<any[]>} [forecast] What each of these prompted actions
 *   would do. The list is empty if the server could not say.
 * @property {() => void} [onEndShown] The match's last move has been played out.
 * @property {boolean} [replay] Nobody plays: `seat` only says whose side is nearest.
 *
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {HTMLElement} dock What the page puts here takes the place of the player's controls.
 * @property {HTMLElement} banner For an urgent word from the page. It covers no card.
 * @property {HTMLElement} chatSlot For the room's chat, or a replay's result.
 * @property {HTMLElement} moves The list of moves, which in a replay the page fills.
 * @property {(scene: Scene) => void} draw
 * @property {(text: string) => void} explain Says why a move was refused.
 * @property {boolean} [isPlayingOut] It has not caught up with the latest scene yet.
 * @property {Promise<Tell>} [betterWords] For a board that must fetch its cards' names.
 *
 * @typedef {(events: GameEvent[], viewpoint: Viewpoint) => string} Tell One entry, in words.
 *
 * @typedef {object} BoardModule What a board.js exports. Only a page that shows it loads it.
 * @property {(options: BoardOptions) => Board} createBoard
 * @property {Tell} tell
 *
 * @typedef {object} Game
 * @property {string} title In English: pass it through `_`.
 * @property {Record<string, (winner: string, mine: boolean) => string>} endings By the result's
 *   reason. `winner` is empty for a draw, and `mine` says that the viewer won alone.
 * @property {string[]} [anyTime] Types of action that mean the same whenever they arrive, so the
 *   page sends one again if it was stale.
 * @property {(view: any, result: Result) => boolean} [wonInSecret] The win rests on cards that this
 *   view hides, so the page asks for the final view, in which all are seen.
 * @property {string} board Its name in templates/games/boards.html, which lists its files. For the
 *   site's own, that is also the folder of its board.js.
 * @property {(view: any) => string} [teaches] The game whose rules this level is played by.
 * @property {boolean} [pacesItself] Its board plays moves out one by one, so the page holds none back.
 */
import { listedGame } from "../core/site.js";
import { game as campaign } from "./campaign/game.js";
import { game as elemental } from "./elemental/game.js";
import { game as heroes } from "./heroes/game.js";
import { game as jinhua } from "./jinhua/game.js";
import { game as warbands } from "./warbands/game.js";
import { game as tutorial } from "./warbands_tutorial/game.js";

/** @type {Record<string, Game>} Those with a board of their own. */
export const games = { elemental, heroes, campaign, jinhua, warbands, warbands_tutorial: tutorial };

/**
 * Any other game is a plug-in, which gets the plain board unless it brings one.
 * @param {string} name
 * @returns {Game}
 */
export function gameNamed(name) {
  if (Object.hasOwn(games, name)) return games[name];
  const title = listedGame(name)?.title ?? name;
  const own = `plug-in-${name}`;
  return { title, endings: {}, board: document.getElementById(`${own}-files`) ? own : "plain" };
}
