/** @import {Game} from "../catalog.js" */
import { JinhuaBoard } from "./board.js";
import { endings, tell, title } from "./story.js";

/** @type {Game} */
export const game = {
  title,
  endings,
  tell,
  anyTime: ["checkcard", "giveup"],
  createBoard: (options) => new JinhuaBoard(options),
};
