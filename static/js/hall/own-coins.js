/** The player's coins and next top-up, beside the button that finds a table. */
import { byId, setText } from "../ui/dom.js";
import { Purse, coinsInWords } from "../ui/purse.js";
import { connection } from "../ui/shell.js";

const purse = new Purse(connection, draw);

function draw() {
  byId("own-coins").hidden = !purse.coins;
  setText(byId("own-coins"), purse.coins ? coinsInWords(purse.coins) : "");
}

/** @param {boolean} wanted The chosen game is played for coins. */
export function showOwnCoins(wanted) {
  purse.follow(wanted);
  draw();
}
