/**
 * A review's mistakes, each with the position as its player saw it and both moves in words.
 *
 * @import {Action} from "../core/types.js"
 * @import {FullRecord} from "../records/match-row.js"
 * @import {ReplayFrame} from "../replay/frames.js"
 * @import {Review} from "./job.js"
 *
 * @typedef {object} Places Where a move is on the board.
 * @property {Element | null} [from] The card or skill that is used.
 * @property {Element | null} [to] Where its arrow ends.
 * @property {string} [label] For a move whose button a replay lacks. It goes by `to`, or else by `from`.
 *
 * @typedef {object} Explainer One game's moves. `view` is the mover's, so it has no secret to tell.
 * @property {(action: Action, view: any, seat: number) => string} describe
 * @property {(action: Action, view: any, seat: number, partOf: PartOf) => Places} [locate]
 * @typedef {(seat: number, name: string) => HTMLElement} PartOf A part of that seat's half.
 *
 * @typedef {{action: Action, words: string}} Option
 * @typedef {{ply: number, seat: number, loss: number, missedWin: boolean, frame: ReplayFrame,
 *   played: Option, better: Option}} Mistake `frame` is the one before it.
 */
import { withRetries } from "../core/importing.js";
import * as session from "../core/session.js";
import { gameNamed } from "../games/catalog.js";
import { label } from "../games/plain/words.js";
import { namesIn } from "../records/games.js";
import { askPatiently, framesOf } from "../replay/frames.js";

/**
 * @param {FullRecord} match
 * @param {any} view Any of the match's.
 * @returns {Promise<Explainer>}
 */
async function explainerOf(match, view) {
  const { board } = gameNamed(match.game);
  if (board === "elemental") return withRetries(() => import("./elemental.js"));
  if (board === "warbands") return (await withRetries(() => import("./warbands.js"))).explainerFor(view);
  return { describe: (action) => label(action, namesIn(match)) };
}

/**
 * @param {FullRecord} match
 * @param {Review} review
 * @returns {Promise<{mistakes: Map<number, Mistake>, locate?: Explainer["locate"]}>} By ply, in order.
 */
export async function loadMistakes(match, { moves }) {
  const found = moves.flatMap(({ seat, best, ...move }) =>
    move.loss && best && seat !== null ? [{ ...move, seat, best }] : [],
  );
  const mistakes = new Map();
  if (!found.length) return { mistakes };
  const [log, ...framesBySeat] = await Promise.all([
    askPatiently(`matches/${match.id}/log/`, session.ask),
    ...[0, 1].map((seat) => (found.some((move) => move.seat === seat) ? framesOf(match.id, seat) : [])),
  ]);
  const { describe, locate } = await explainerOf(match, framesBySeat[found[0].seat][0].view);
  for (const { ply, seat, loss, best, missed_win: missedWin } of found) {
    const frame = framesBySeat[seat][ply - 1];
    const [played, better] = [log.entries[ply - 1].action, best].map((action) => ({
      action,
      words: describe(action, frame.view, seat),
    }));
    mistakes.set(ply, { ply, seat, loss, missedWin, frame, played, better });
  }
  return { mistakes, locate };
}
