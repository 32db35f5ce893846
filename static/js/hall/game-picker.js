/**
 * The choice of game, and of hero or deck, on the home page, which this browser remembers.
 *
 * @import {GameFacts} from "../core/site.js"
 */
import { _ } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import { siteGames } from "../core/site.js";
import { DeckPicker } from "../decks/picker.js";
import { HeroPicker, favouriteHero, offerBotHeroes } from "../room/hero-picker.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";

const offered = siteGames.filter((game) => game.offered);

export const chosenGame = () =>
  offered.find(({ name }) => name === byId("games-offered").dataset.chosen) ??
  offered[0] ??
  siteGames[0];

/** @param {GameFacts} game */
function summary({ seats, open_table, for_coins, heroes, uses_decks }) {
  const players =
    open_table && seats > 2
      ? _("2 to %(seats)s players", { seats })
      : _("%(seats)s players", { seats });
  const trait =
    (uses_decks && _("Build a deck")) || (heroes.length ? _("With skills") : for_coins && _("Play coins"));
  return [players, trait].map((text) => text && el("span", { class: "muted" }, text));
}

/**
 * @param {GameFacts} game
 * @param {(game: GameFacts) => Promise<unknown>} playBots
 */
function tile(game, playBots) {
  const title = _(game.title);
  const input = el("input", { type: "radio", name: "game", value: game.name });
  input.checked = game === chosenGame();
  const text = game.seats > 2 ? _("Play bots") : _("Play a bot");
  const play = el("button", { type: "button", "aria-label": `${text}: ${title}` }, icon("play"), text);
  onPress(
    play,
    () => {
      input.click();
      return playBots(game);
    },
    byId("start-error"),
  );
  const label = el("label", {}, input, el("strong", {}, title), ...summary(game));
  return el("div", { class: "game-tile" }, label, play);
}

/**
 * @param {(game: GameFacts) => Promise<unknown>} playBots
 * @param {() => void} onChange
 */
export function bindGamePicker(playBots, onChange) {
  const tiles = byId("games-offered");
  const heroPicker = new HeroPicker(byId("hero-choice"));
  const deckPicker = new DeckPicker(byId("deck-choice"));
  function draw() {
    const { name, uses_decks } = chosenGame();
    deckPicker.draw(uses_decks ? {} : null);
    heroPicker.draw(name, favouriteHero(name));
    offerBotHeroes(byId("bot-hero", HTMLSelectElement), name);
  }
  tiles.dataset.chosen = recall("game") ?? "";
  fill(tiles, ...offered.map((game) => tile(game, playBots)));
  tiles.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    tiles.dataset.chosen = target.value;
    remember("game", target.value);
    draw();
    onChange();
  });
  draw();
}
