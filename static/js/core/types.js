/**
 * The shapes that the server sends, as docs/protocol.md describes them.
 *
 * @typedef {{id: number | string, username: string, guest: boolean, bot: boolean,
 *   avatar: string}} User
 * @typedef {{username: string, user_id?: number | string | null}} Person Known by id, as names change.
 * @typedef {{id: number, kind: "warn" | "mute" | "rename" | "ban", message: string}} Sanction
 * @typedef {{user: User | null, announcement: string, sanctions: Sanction[], blocked: number[],
 *   queued: string | null, waiting: import("../ui/waiting.js").Waiting, tournaments: number}} Status
 * @typedef {Person & {bot: boolean, level: string | null, connected: boolean,
 *   ready: boolean, away_ms: number | null, hero: string | null, playing: boolean,
 *   in_other_match: boolean, missed: number, deck?: string | null}} Seat
 * @typedef {{turn_seconds: number | null, on_timeout: "skip" | "bot", spectators: boolean,
 *   rated: boolean, turn_days?: number, [gamesOwn: string]: any}} Options
 * @typedef {{id: string, name: string | null, version: number, state: string}} PlayersSet
 * @typedef {{best_of: number, status: "new" | "under_way" | "finished", draws: number,
 *   players: {user_id: number | null, level: string | null, wins: number}[],
 *   winner: number | null}} Series
 * @typedef {{code: string, name: string | null, game: string, options: Options, public: boolean,
 *   set: PlayersSet | null, reserved?: Person[] | null, series: Series | null,
 *   tournament: {id: string, over: boolean} | null, retry: {match: string, ply: number} | null,
 *   quick: boolean, host: string, start: "auto" | "ready" | "host", seat: number | null,
 *   seats: (Seat | null)[], spectators: number, status: "waiting" | "playing",
 *   starts_in_ms: number | null, prompt: string[]}} Room
 * @typedef {Person & {id: number, text: string, spectator: boolean, match?: string, tournament?: string}} Line
 * @typedef {{id: number, from: string, from_id: number, game: string, options: Options,
 *   set: PlayersSet | null, status: "open" | "accepted" | "declined" | "cancelled" | "expired",
 *   expires_in_ms: number | null, match: string | null}} Proposal
 * @typedef {Proposal & {to: string, to_id: number, code: string | null, present: number[]}} Challenge
 * @typedef {Proposal & {code: string, public: boolean, taken_by_id: number | null}} Offer
 * @typedef {{challenges: Challenge[], offers: Offer[], declined: Challenge[]}} Challenges
 * @typedef {Person & {seat: number, bot: boolean, level: string | null,
 *   outcome: "win" | "loss" | "draw" | null, rating_before: number | null,
 *   rating_after: number | null, provisional: boolean | null, coins: number | null,
 *   experience?: number | null, hero: string | null}} Player
 * @typedef {{winners: number[], reason: string}} Result
 * @typedef {{remaining_ms: number, turn_ms: number[], timeouts: number[]}} Clock
 * @typedef {{type: string, [field: string]: any}} Action
 * @typedef {{type: string, [field: string]: any}} GameEvent
 * @typedef {{match: string, ply: number, turn: number | null, view: any, prompt: Action[],
 *   clock: Clock | null, abortable: number[]}} Position
 * @typedef {Position & {events: GameEvent[]}} Frame
 * @typedef {Position & {game: string, seat: number | null, players: Player[],
 *   rated: boolean, commitment: string, result: Result | null, annulled: boolean,
 *   options: Options, seen_ply?: number, seen_line?: number, events?: GameEvent[]}} Snapshot
 * @typedef {Pick<Snapshot, "match" | "game" | "players" | "turn" | "options" | "ply"> & {seat: number,
 *   remaining_ms: number | null, code: string | null, result?: Result}} OwnMatch
 * @typedef {{name: string, title: string, text?: string,
 *   skills?: {name: string, title: string, text: string, cost: number}[]}} Hero
 * @typedef {{number: number, title: string, teaches: string, goal: string, experience: number,
 *   won: boolean, open: boolean}} Level
 * @typedef {{room: Room | null, match: Snapshot | null, started?: boolean}} Look
 * @typedef {{id: string, game: string, options: Options, rated: boolean, status: "live" | "finished",
 *   players: Player[], result: Result | null, plies: number, started_at: string,
 *   finished_at: string | null, commitment: string, seed: string | null,
 *   set: PlayersSet | null, tournament: string | null, reviewable: boolean}} MatchRecord
 * @typedef {{match: string, result: Result, players: Player[]}} Ending
 * @typedef {{match: string, ply: number, clock: Clock | null}} ClockChange
 */

/**
 * The arguments of each event, by its name.
 *
 * @typedef {object} Events
 * @property {{room: Room}} room_created
 * @property {{room: Room}} room_changed
 * @property {{room: Room}} room_closed
 * @property {Person & {room: Room}} player_joined
 * @property {Person & {room: Room, reason: string | null}} player_left
 * @property {Snapshot} game_start
 * @property {Frame} game_event
 * @property {Ending} game_over
 * @property {Ending} match_annulled
 * @property {ClockChange} clock_changed
 * @property {Line} say
 * @property {Line} shout
 * @property {{id: number}} line_hidden
 * @property {Sanction} sanction
 * @property {{user_id: number}} status_changed
 * @property {{match: string}} your_turn
 * @property {{deck: string | null}} deck_refused Null for a bot's.
 * @property {{text: string}} announcement
 * @property {{rooms: Room[], offers: Offer[], online: number}} hall
 * @property {{challenge: Challenge}} challenge
 * @property {{offer: Offer}} offer
 * @property {{tournament: string, version: number}} tournament_changed
 * @property {{tournament: string, round: number, code: string | null, match: string | null}} pairing
 */

export {};
