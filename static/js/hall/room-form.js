/** The form for a new room of the chosen game, or for an offer of a slow match. */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { withHost } from "../room/entrant.js";
import { byId, setText } from "../ui/dom.js";
import { chosenGame } from "./game-picker.js";
import { OptionsForm } from "./options-form.js";

const options = new OptionsForm();

/** An offer has no name, and starts when it is taken. */
function restrict() {
  const registered = session.currentUser()?.guest === false;
  const slow = options.isSlow;
  setText(byId("create-submit"), slow ? _("Offer a slow match") : _("Create a room"));
  byId("start-option").hidden = slow || chosenGame().open_table;
  byId("name-option").hidden = slow;
  byId("create-name", HTMLInputElement).disabled = !registered || slow;
  byId("create-register").hidden = registered;
}

export function drawRoomForm() {
  options.draw(chosenGame());
  restrict();
}

/** Fills the form in for an offer in the hall, and shows it. */
export function prepareOpenOffer() {
  options.makeSlow();
  byId("create-public", HTMLInputElement).checked = true;
  byId("create-options", HTMLDetailsElement).open = true;
  restrict();
}

export function bindRoomForm() {
  byId("create-options").before(options.stakes);
  byId("start-option").before(options.timing, options.others);
  session.onUser(restrict);
  byId("create").addEventListener("change", restrict);
}

/**
 * The arguments of `create_room`.
 * @param {Record<string, FormDataEntryValue>} fields
 */
export function roomArgsFrom(fields) {
  const game = chosenGame();
  const room = { game: game.name, public: "public" in fields, options: options.read() };
  if (options.isSlow) return withHost(room);
  return withHost({ ...room, name: fields.name, start: game.open_table ? "ready" : fields.start });
}
