/**
 * Lights what can be used and aimed at, and puts the outcome on the pieces that a move would change.
 *
 * @import {Change, Selection} from "./selection.js"
 * @import {Piece} from "./view.js"
 */
import { fill, icon, setText } from "../../ui/dom.js";
import { confirmation } from "./advice.js";
import { TABLE, pieceAt, spotOf } from "./view.js";

/**
 * @param {HTMLElement} badge
 * @param {Change} change
 * @param {Piece} piece
 * @param {number} lifeNow
 */
function drawOutcome(badge, { life, attack, gone, shield_lost: shieldLost }, { creature }, lifeNow) {
  const numbers = creature && attack !== creature.attack ? `${attack}/${life}` : `→ ${life}`;
  const weaker = life < lifeNow || (attack ?? 0) < (creature?.attack ?? 0);
  badge.dataset.tone = gone || shieldLost || weaker ? "bad" : "good";
  if (gone) fill(badge, icon("cross"));
  else if (shieldLost && life === lifeNow) fill(badge, "−", icon("shield"));
  else fill(badge, numbers);
}

/**
 * @param {HTMLElement} button
 * @param {Selection} selection
 */
function drawPiece(button, selection) {
  const { view } = selection.scene;
  const spot = button.dataset.spot ?? "";
  const action = selection.actionTo(spot);
  const marked = selection.marked.has(spot);
  const usable = selection.actionsFrom(spot).length > 0;
  const piece = pieceAt(view, spot);
  button.classList.toggle("usable", usable);
  button.classList.toggle("wb-chosen", spot === selection.chosen && !selection.isMulligan);
  button.classList.toggle("wb-marked", marked);
  button.classList.toggle("wb-target", Boolean(action));
  button.classList.toggle("wb-aimed", Boolean(action) && spot === selection.aimed);
  const pressed = selection.isMulligan ? marked : spot === selection.chosen;
  button.ariaPressed = usable || (selection.isMulligan && piece?.held) ? `${pressed}` : null;
  if (action || usable) button.setAttribute("aria-describedby", action ? "wb-is-target" : "wb-is-usable");
  else button.removeAttribute("aria-describedby");

  // Until one target is aimed at, each shows what would happen to it.
  const forecast = selection.forecastOf(selection.ready ?? action);
  const change = forecast?.changes.find(({ id }) => spotOf(id) === spot);
  const badge = /** @type {HTMLElement} */ (button.children[1]);
  if (change && piece) drawOutcome(badge, change, piece, (piece.creature ?? view.players[piece.seat]).life);
  else fill(badge, marked && icon("restart"));
}

/**
 * @param {HTMLElement} board
 * @param {(name: string) => HTMLElement} part
 * @param {Selection} selection
 */
export function drawOffers(board, part, selection) {
  for (const button of board.querySelectorAll("button")) {
    if (button.dataset.spot) drawPiece(button, selection);
  }
  board.classList.toggle("wb-aiming", selection.open.length > 0 && !selection.actionTo(TABLE));
  board.classList.toggle("wb-dropping", Boolean(selection.actionTo(TABLE)));
  part("help").hidden = selection.chosen !== null;
  part("read").hidden = selection.chosen === null;
  part("confirm").hidden = !selection.ready;
  setText(part("confirm"), confirmation(selection));
  part("end").hidden = selection.scene.view.phase === "mulligan";
  part("end").ariaDisabled = `${!selection.ending}`;
  part("end").classList.toggle("primary", selection.onlyEndingIsLeft);
}
