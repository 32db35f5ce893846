/**
 * What the room's page does for its parts. A match needs only those of a `MatchPage`.
 *
 * @typedef {Pick<Page, "connection" | "look" | "onChange" | "retry">} MatchPage
 *
 * @typedef {object} Page
 * @property {import("../core/connection.js").Connection} connection
 * @property {() => Promise<void>} look Asks the server for the room and its match.
 * @property {() => void} onChange
 * @property {(match?: string) => Promise<void>} leave Gives up `match`, if that is in the way.
 * @property {(game: import("../core/site.js").GameFacts) => Promise<void>} playEasyBot In a new room.
 * @property {(seat: number) => Promise<void>} sitDown Makes a guest of a visitor.
 * @property {(level: number) => Promise<void>} startLevel
 * @property {() => Promise<void>} restart A level or a retry, in a new room.
 * @property {import("../retry/retry-room.js").RetryRoom} [retry] In a retry's room.
 * @property {import("../tournaments/pairing-room.js").PairingRoom} [pairing] In a tournament's room.
 * @property {() => void} showSeats Puts the lobby in the board's place.
 */

export {};
