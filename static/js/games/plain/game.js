/** @import {Game} from "../catalog.js" */
import { PlainBoard } from "./board.js";
import { tell } from "./words.js";

/**
 * @param {string} title
 * @returns {Game}
 */
export const plainGame = (title) => ({
  title,
  endings: {},
  tell,
  createBoard: (options) => new PlainBoard(title, options),
});
