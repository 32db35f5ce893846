/** @import {Game} from "../catalog.js" */
import { endings, title } from "./story.js";

/** @type {Game} */
export const game = {
  title,
  endings,
  board: "jinhua",
  anyTime: ["checkcard", "giveup"],
};
