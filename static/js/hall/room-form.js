/** The form for a new room of the chosen game. */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { favouriteHero } from "../room/hero-picker.js";
import { choiceLabel } from "../room/terms.js";
import { byId, el, fill, setText } from "../ui/dom.js";
import { chosenGame } from "./game-picker.js";

/** Switches off the options that the server would refuse. */
function restrict() {
  const game = chosenGame();
  const registered = session.currentUser()?.guest === false;
  const noClock = byId("no-clock", HTMLInputElement);
  if (game.for_coins && noClock.checked) byId("usual-clock", HTMLInputElement).checked = true;
  const timed = !noClock.checked;
  const ratable = game.rated && !game.for_coins;
  byId("no-clock-option").hidden = game.for_coins;
  byId("start-option").hidden = game.open_table;
  byId("rated-option").hidden = !ratable;
  byId("create-name", HTMLInputElement).disabled = !registered;
  byId("create-rated", HTMLInputElement).disabled = !registered || !timed || !ratable;
  byId("create-stand-in", HTMLInputElement).disabled = !timed;
  byId("create-register").hidden = registered;
}

/**
 * @param {string} game
 * @param {string} option
 * @param {string[]} values
 */
function choice(game, option, values) {
  const labels = values.map((value, index) => {
    const input = el("input", { type: "radio", name: `own-${option}`, value });
    input.checked = index === 0;
    return el("label", {}, input, el("span", {}, choiceLabel(game, option, value)));
  });
  const legend = el("legend", {}, choiceLabel(game, option));
  return el("fieldset", { class: "choices wrap" }, legend, ...labels);
}

export function drawRoomForm() {
  const { name, title, choices, for_coins: forCoins } = chosenGame();
  setText(byId("create-game"), _(title));
  const own = Object.entries(choices).map(([option, values]) => choice(name, option, values));
  // What sets the stakes stays in sight. Nobody has to think about any other option.
  fill(byId("own-options"), ...(forCoins ? own : []));
  fill(byId("rule-options"), ...(forCoins ? [] : own));
  byId("rule-options").hidden = forCoins || own.length === 0;
  restrict();
}

export function bindRoomForm() {
  session.onUser(restrict);
  byId("create").addEventListener("change", restrict);
  drawRoomForm();
}

/**
 * The arguments of `create_room`.
 * @param {Record<string, FormDataEntryValue>} fields
 */
export function roomArgsFrom(fields) {
  const game = chosenGame();
  const own = Object.keys(game.choices).map((option) => [option, fields[`own-${option}`]]);
  return {
    game: game.name,
    hero: favouriteHero(game.name),
    name: fields.name,
    public: "public" in fields,
    start: game.open_table ? "ready" : fields.start,
    options: {
      ...Object.fromEntries(own),
      turn_seconds: Number(fields.seconds) || null,
      on_timeout: fields.on_timeout ?? "skip",
      spectators: "spectators" in fields,
      rated: "rated" in fields,
    },
  };
}
