/** @import {Game} from "../catalog.js" */

/**
 * @param {string} title
 * @returns {Game}
 */
export const plainGame = (title) => ({
  title,
  endings: {},
  tell: (events) => events.map(({ type }) => type).join(", "),
  createBoard: () => {
    throw new Error(`${title} has no board`);
  },
});
