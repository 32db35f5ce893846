/** The way from a finished match into a retry: the same position, a bot, and the unseen cards dealt anew. */
import { _ } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import * as session from "../core/session.js";
import { agreesToDropTry, enter } from "../hall/entrance.js";
import { agreesToLeaveSeries } from "../room/leaving.js";
import { el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { connection } from "../ui/shell.js";
import { rememberOrigin } from "./origin.js";

/**
 * The position after `ply` entries. With no `seat`, the player takes the one on turn there.
 * @typedef {{match: string, ply: number, seat?: number | null}} Place
 */

const LEVELS = { easy: _("Easy bot"), normal: _("Normal bot"), hard: _("Hard bot") };

/**
 * @param {Place} place
 * @param {string} level
 */
async function play({ match, ply, seat }, level) {
  remember("bot", level);
  rememberOrigin();
  await session.playAsGuest();
  const seen = await connection.deliver("look");
  if (!(await agreesToDropTry(seen)) || !(await agreesToLeaveSeries(seen.room))) return;
  await enter(connection, "try_again", { match, ply, seat, level });
}

/**
 * Asks for the bot's level, and goes to the room. A refusal shows in the dialog.
 * @param {Place} place
 * @returns {Promise<unknown>} Settled once the dialog is closed.
 */
export function openDialog(place) {
  const levels = Object.entries(LEVELS).map(([value, name]) => el("option", { value }, name));
  const level = el("select", { id: "try-again-level" }, ...levels);
  level.value = recall("bot") ?? "normal";
  const start = el("button", { class: "button primary", type: "button", autofocus: "" }, _("Play from here"));
  const cancel = el("button", { class: "button", type: "button" }, _("Cancel"));
  const error = el("p", { class: "error", role: "alert" });
  const terms = _("You play on against a bot, and the cards that you could not see are dealt anew. It is unrated, earns nothing, and is in no public list.");
  const dialog = el(
    "dialog",
    { id: "try-again", class: "panel", "aria-labelledby": "try-again-title", "aria-describedby": "try-again-terms" },
    el(
      "div",
      { class: "stack" },
      el("h2", { id: "try-again-title" }, _("Try it again")),
      el("p", { id: "try-again-terms" }, terms),
      el("div", { class: "field" }, el("label", { for: level.id }, _("The bot’s strength")), level),
      error,
      el("div", { class: "row end" }, cancel, start),
    ),
  );
  onPress(start, () => play(place, level.value), error);
  cancel.addEventListener("click", () => dialog.close());
  // The replay behind it steps through the moves with the arrow keys.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  // Back can bring this page out of the browser's cache, with its button still busy.
  addEventListener("pagehide", () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.remove())));
}
