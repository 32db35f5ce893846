/** The choice of game, and of hero or deck, on the home page, which this browser remembers. */
import { _ } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import * as session from "../core/session.js";
import { listedGame, siteGames } from "../core/site.js";
import { DeckPicker } from "../decks/picker.js";
import { HeroPicker, favouriteHero, offerBotHeroes } from "../room/hero-picker.js";
import { linkToRules } from "../room/terms.js";
import { byId, setText } from "../ui/dom.js";
import { stillness } from "../ui/motion.js";
import { Purse, coinsInWords } from "../ui/purse.js";
import { connection } from "../ui/shell.js";
import { hasQueue } from "./tables.js";

const tiles = byId("games-offered");
const heroPicker = new HeroPicker(byId("hero-choice"));
const deckPicker = new DeckPicker(byId("deck-choice"));
const purse = new Purse(connection, drawCoins);
let chosen = siteGames.find(({ name, offered }) => offered && name === recall("game"));
let onChange = () => {};

/** @param {string} [name] */
export const gameNamed = (name) => listedGame(name) ?? siteGames[0];

export const chosenGame = () => chosen ?? siteGames.find((game) => game.offered) ?? siteGames[0];

function drawCoins() {
  setText(byId("own-coins"), purse.coins ? coinsInWords(purse.coins) : "");
}

function drawQuickTerms() {
  const registered = session.currentUser()?.guest === false;
  const { rated, for_coins, turn_seconds: seconds } = chosenGame();
  const queued = hasQueue(chosenGame());
  const ratable = queued && rated && !for_coins;
  setText(byId("quick-match"), queued ? _("Quick match") : _("Find a table"));
  setText(byId("quick-rated"), _("%(seconds)s seconds a turn. Rated, unless you meet a guest.", { seconds }));
  byId("quick-rated").hidden = !ratable || !registered;
  byId("quick-unrated").hidden = !ratable || registered;
  byId("quick-coins").hidden = !for_coins;
  purse.follow(for_coins);
  drawCoins();
}

function draw() {
  const { name, title, uses_decks, taught_by } = chosenGame();
  for (const input of tiles.querySelectorAll("input")) input.checked = input.value === name;
  setText(byId("chosen-title"), _(title));
  linkToRules(byId("chosen-rules", HTMLAnchorElement), name);
  Object.assign(byId("chosen-levels"), { hidden: !taught_by, href: `/campaign/#${taught_by}` });
  byId("chosen-decks").hidden = !uses_decks;
  deckPicker.draw(uses_decks ? {} : null);
  heroPicker.draw(name, favouriteHero(name));
  offerBotHeroes(byId("bot-hero", HTMLSelectElement), name);
  drawQuickTerms();
  onChange();
}

/** @param {string} name */
export function chooseGame(name) {
  chosen = gameNamed(name);
  remember("game", name);
  draw();
}

/** @param {() => void} listener Called now, and whenever another game is chosen. */
export function bindGamePicker(listener) {
  onChange = listener;
  for (const input of tiles.querySelectorAll("input")) {
    input.addEventListener("click", ({ detail }) => {
      chooseGame(input.value);
      // On a phone the ways to play are out of sight. The arrow keys leave the page where it is.
      if (detail) byId("chosen").scrollIntoView({ block: "nearest", behavior: stillness.matches ? "auto" : "smooth" });
    });
  }
  session.onUser(drawQuickTerms);
  draw();
}
