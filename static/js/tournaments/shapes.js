/**
 * A tournament as the API describes it. See docs/tournament-api.md.
 *
 * @import {Options} from "../core/types.js"
 * @typedef {"swiss" | "round_robin" | "knockout"} Format
 * @typedef {"first" | "second" | "draw" | "neither"} Outcome
 * @typedef {{id: string, name: string | null, organiser: {user_id: number | null, username: string},
 *   public: boolean, game: string, options: Options, set_version: number | null, format: Format,
 *   best_of: number, break_seconds: number, show_up_seconds: number,
 *   status: "open" | "running" | "finished" | "cancelled", paused: boolean,
 *   cancelled_because: string | null, round: number, planned_rounds: number | null, players: number,
 *   most_players: number, starts_at: string | null, ended_at: string | null, version: number}} Summary
 * @typedef {{rank: number, entrant: number, user_id: number | null, username: string, bot: boolean,
 *   level: string | null, seed: number | null, rating: number | null, hero: string | null,
 *   points: number, opponents: number, beaten: number, wins: number, draws: number, losses: number,
 *   byes: number, status: "active" | "withdrawn" | "absent" | "removed" | "eliminated",
 *   won: boolean}} Standing
 * @typedef {{round: number, number: number, players: string[], entrants: number[], matches: string[],
 *   code: string | null, status: "waiting" | "playing" | "decided", wins: number[], draws: number,
 *   outcome: Outcome | null, reason: string | null, correctable: boolean,
 *   corrections: {outcome: Outcome, reason: string | null, at: string}[]}} Pairing
 * @typedef {{entrant: number, hero: string | null, deck: string | null, next: string,
 *   pairing: Pairing | null, show_up_in_ms: number | null}} You
 * @typedef {Summary & {next_round_in_ms: number | null, you: You | null}} OwnTournament
 * @typedef {OwnTournament & {standings: Standing[],
 *   rounds: {number: number, pairings: Pairing[]}[], prompt: string[]}} Tournament
 */

export {};
