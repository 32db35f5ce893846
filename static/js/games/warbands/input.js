/**
 * Turns presses, drags and keys into a choice among the prompt's actions. No single press spends
 * anything: a piece is picked up first, and a target is aimed at before it is taken.
 *
 * @import {Action} from "../../core/types.js"
 * @import {Selection} from "./selection.js"
 * @import {Piece} from "./view.js"
 *
 * @typedef {object} Table What the input needs of the board.
 * @property {HTMLElement} element
 * @property {(name: string) => HTMLElement} part
 * @property {(spot: string) => HTMLElement | undefined} buttonAt
 * @property {() => Selection | null} selection
 * @property {() => void} catchUp Ends what is being played out.
 * @property {(spot: string | null) => void} choose
 * @property {(action: Action | undefined) => void} send
 * @property {(piece: Piece | null) => void} read
 * @property {(spot: string | null) => void} point
 * @property {() => void} redraw
 */
import { allowDragging } from "../drag.js";
import { whyNoTarget } from "./advice.js";
import { TABLE, itemOf, pieceAt, targetOf } from "./view.js";

/** @param {EventTarget | null} target */
const spotAt = (target) =>
  (target instanceof Element && target.closest("[data-spot]")?.getAttribute("data-spot")) || null;

/**
 * @param {Table} table
 * @param {string | null} spot
 */
function aim(table, spot) {
  const selection = table.selection();
  const aimed = selection?.actionTo(spot) ? spot : null;
  if (!selection || aimed === selection.aimed) return;
  selection.aimed = aimed;
  selection.refusal = "";
  table.redraw();
}

/**
 * @param {Table} table
 * @param {Selection} selection
 * @param {string | null} spot
 * @param {boolean} byKey
 */
function press(table, selection, spot, byKey) {
  const { scene, seat, open } = selection;
  const piece = pieceAt(scene.view, spot);
  if (!spot || !piece) return table.choose(null);
  if (selection.actionTo(spot)) {
    return spot === selection.aimed ? table.send(selection.ready) : aim(table, spot);
  }
  if (selection.isMulligan && piece.held) {
    if (!scene.sending) selection.toggleMark(spot);
    return table.redraw();
  }
  if (piece.seat !== seat && !piece.skill && open.length && !selection.actionTo(TABLE)) {
    selection.aimed = null;
    selection.refusal = whyNoTarget(selection, piece);
    return table.redraw();
  }
  if (piece.seat !== seat || !scene.prompt.length || selection.isMulligan) return table.read(piece);
  table.choose(spot === selection.chosen || !itemOf(piece) ? null : spot);
  const [first] = selection.open;
  if (!byKey || !first) return;
  const hinted = /** @type {HTMLElement | null} */ (table.element.querySelector(".wb-target.hinted"));
  (hinted ?? table.buttonAt(targetOf(first)) ?? table.part("confirm")).focus();
}

/**
 * @param {Table} table
 * @param {string | null} spot
 */
function drop(table, spot) {
  const selection = table.selection();
  if (!selection?.chosen) return;
  selection.isDragged = false;
  table.redraw();
  if (spot === selection.chosen) return;
  const piece = pieceAt(selection.scene.view, spot);
  const onTable = spot === TABLE || piece?.creature || (piece && piece.seat !== selection.seat);
  const action = selection.actionTo(spot) ?? (onTable ? selection.actionTo(TABLE) : undefined);
  if (action) table.send(action);
  else if (piece && piece.seat !== selection.seat && !piece.skill) press(table, selection, spot, false);
  else if (spot !== TABLE) table.choose(null);
}

/** @param {Table} table */
export function listen(table) {
  const { element, part } = table;
  element.addEventListener("click", ({ target, detail }) => {
    const [spot, selection] = [spotAt(target), table.selection()];
    if (!spot || !selection) return;
    if (target instanceof Node && part("latest").contains(target)) return;
    table.catchUp();
    press(table, selection, spot, detail === 0);
  });
  // A right click, or Android's long press, reads a card and leaves the choice as it is.
  element.addEventListener("contextmenu", (event) => {
    const view = table.selection()?.scene.view;
    const piece = view && pieceAt(view, spotAt(event.target));
    if (!itemOf(piece)) return;
    event.preventDefault();
    table.read(piece);
  });
  // A finger cannot hover, so its first press on a target aims.
  element.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "mouse") return;
    table.point(spotAt(target));
    if (table.selection()?.actionTo(spotAt(target))) aim(table, spotAt(target));
  });
  element.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || !target.matches("[data-spot]:focus-visible")) return;
    table.point(spotAt(target));
    aim(table, spotAt(target));
  });
  element.addEventListener("keydown", ({ key, target }) => {
    const selection = table.selection();
    if (!selection || (target instanceof Element && target.closest("dialog"))) return;
    if (["?", "i", "I"].includes(key)) table.read(pieceAt(selection.scene.view, spotAt(target)));
    if (key !== "Escape") return;
    table.catchUp();
    table.buttonAt(selection.chosen ?? "")?.focus();
    table.choose(null);
  });
  part("confirm").addEventListener("click", () => table.send(table.selection()?.ready));
  part("end").addEventListener("click", () => table.send(table.selection()?.ending));
  part("skip").addEventListener("click", table.catchUp);
  part("read").addEventListener("click", () => {
    const selection = table.selection();
    if (selection) table.read(pieceAt(selection.scene.view, selection.chosen));
  });
  allowDragging(element, {
    spotAt,
    lift(spot) {
      table.catchUp();
      table.selection()?.choose(spot, { isDragged: true });
      table.redraw();
    },
    aim: (spot) => aim(table, spot),
    drop: (spot) => drop(table, spot),
  });
}
