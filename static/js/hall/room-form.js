/** The form for a new room of the chosen game. */
import * as session from "../core/session.js";
import { withHost } from "../room/entrant.js";
import { choiceLabel } from "../room/terms.js";
import { byId, el, fill, setText } from "../ui/dom.js";
import { chosenGame } from "./game-picker.js";

let hasChosenClock = false;

/** Each game has its usual clock, which is chosen until the player chooses another. */
function drawClocks() {
  const seconds = `${chosenGame().turn_seconds}`;
  const own = byId("own-clock", HTMLInputElement);
  const clocks = [...byId("clocks").querySelectorAll("input")];
  const usual = clocks.find((clock) => clock !== own && clock.value === seconds) ?? own;
  if (!hasChosenClock || own.checked) usual.checked = true;
  own.value = seconds;
  setText(byId("own-clock-label"), `${seconds} s`);
  byId("own-clock-option").hidden = usual !== own;
}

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
  const { name, choices, for_coins: forCoins } = chosenGame();
  const own = Object.entries(choices).map(([option, values]) => choice(name, option, values));
  // What sets the stakes stays in sight. Nobody has to think about any other option.
  fill(byId("own-options"), ...(forCoins ? own : []));
  fill(byId("rule-options"), ...(forCoins ? [] : own));
  byId("rule-options").hidden = forCoins || own.length === 0;
  drawClocks();
  restrict();
}

export function bindRoomForm() {
  session.onUser(restrict);
  byId("clocks").addEventListener("change", () => (hasChosenClock = true));
  byId("create").addEventListener("change", restrict);
}

/**
 * The arguments of `create_room`.
 * @param {Record<string, FormDataEntryValue>} fields
 */
export function roomArgsFrom(fields) {
  const game = chosenGame();
  const own = Object.keys(game.choices).map((option) => [option, fields[`own-${option}`]]);
  const room = {
    game: game.name,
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
  return withHost(room);
}
