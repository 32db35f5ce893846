/**
 * The one module that a plug-in's board may import, and the shape of that board.
 * docs/plug-in-boards.md promises all of this, so add to it but never change it.
 *
 * @typedef {{type: string, [field: string]: any}} Message An action or an event.
 *
 * @typedef {object} Table
 * @property {HTMLElement} surface Empty, for the board to draw in.
 * @property {HTMLElement[]} plates Each seat's name and clock.
 * @property {number | null} seat The one to draw nearest. Null for a spectator.
 * @property {(action: Message) => void} send
 *
 * @typedef {object} Position
 * @property {any} view
 * @property {Message[]} prompt
 * @property {Message[]} events Of the move that led here.
 * @property {number | null} turn
 * @property {string[]} names By seat. Empty for a seat that was not dealt in.
 *
 * @typedef {object} PlugIn What its board.js exports.
 * @property {(table: Table) => {draw: (position: Position) => void}} createBoard
 * @property {string[]} [ownActions] Types of action that get no button from the site.
 * @property {(event: Message, names: string[]) => string | undefined} [tell]
 */
export { el, fill } from "./ui/dom.js";
