/**
 * The shapes that the server sends, as docs/protocol.md describes them.
 *
 * @typedef {{id: number | string, username: string, guest: boolean}} User
 * @typedef {{username: string, bot: unknown, connected: boolean, ready: boolean}} Seat
 * @typedef {{turn_seconds: number | null}} Options
 * @typedef {{code: string, game: string, options: Options, host: string, start: string,
 *   seat: number | null, seats: (Seat | null)[], status: "waiting" | "playing",
 *   prompt: string[]}} Room
 * @typedef {{seat: number, username: string, outcome: "win" | "loss" | "draw" | null}} Player
 * @typedef {{winners: number[], reason: string}} Result
 * @typedef {{remaining_ms: number, turn_ms: number[], timeouts: number[]}} Clock
 * @typedef {{type: string, [field: string]: any}} Action
 * @typedef {{type: string, [field: string]: any}} GameEvent
 * @typedef {{match: string, ply: number, turn: number | null, view: any, prompt: Action[],
 *   clock: Clock | null}} Position
 * @typedef {Position & {events: GameEvent[]}} Frame
 * @typedef {Position & {game: string, seat: number | null, players: Player[],
 *   result: Result | null, events?: GameEvent[]}} Snapshot
 * @typedef {{room: Room | null, match: Snapshot | null}} Look
 * @typedef {{id: string, game: string, options: Options, status: "live" | "finished",
 *   players: Player[], result: Result | null, plies: number, started_at: string,
 *   finished_at: string | null, commitment: string, seed: string | null}} MatchRecord
 */

export {};
