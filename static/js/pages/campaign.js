/**
 * The campaign's levels, and how far the visitor has come.
 *
 * @import {Level, Look} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { ROOM_EVENTS } from "../core/connection.js";
import { _ } from "../core/i18n.js";
import { bindCurrentRoom, drawCurrentRoom } from "../hall/current-room.js";
import { enter, playLevel } from "../hall/entrance.js";
import { fetchRoomAhead } from "../hall/fetch-ahead.js";
import { byId, el, fill, icon, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { connection, startShell } from "../ui/shell.js";
import { amount } from "../ui/words.js";

// Rows that are drawn anew lose the keyboard's focus, and a button's sign that it was pressed.
let drawn = "";

/** @param {Look} seen */
async function onHello({ room }) {
  drawCurrentRoom(room);
  try {
    draw((await connection.deliver("campaign")).levels);
  } catch (error) {
    asRefusal(error); // Somebody else signed in, and their hello asks again.
  }
}

/** The panel would move the page just before it is left. */
function refreshCurrentRoom() {
  if (byId("levels").querySelector("[aria-busy]")) return;
  connection.call("look").then(({ room }) => drawCurrentRoom(room), asRefusal);
}

/** @param {Level} level */
function wayIn({ number, won, open }) {
  if (!open) return el("span", { class: "level-lock muted fine" }, icon("lock"), _("Locked"));
  const label = won
    ? _("Play again: level %(number)s", { number })
    : _("Play level %(number)s", { number });
  const attributes = { class: won ? "button small" : "button primary", "aria-label": label };
  const button = el("button", attributes, won ? _("Play again") : _("Play"));
  onPress(button, () => playLevel(connection, "campaign", number, (call, args) => enter(connection, call, args)));
  return button;
}

/** @param {Level} level */
function row(level) {
  const { number, title, teaches, goal, won, open } = level;
  const experience = amount(level.experience);
  const reward = won
    ? _("Won: %(experience)s experience earned", { experience })
    : _("Worth %(experience)s experience", { experience });
  return el(
    "li",
    { class: "campaign-level", "data-state": won ? "won" : open ? "open" : "locked" },
    el("span", { class: "level-medal", "aria-hidden": "true" }, won ? icon("check") : `${number}`),
    el(
      "div",
      { class: "level-words" },
      el("h2", {}, _(title)),
      el("p", {}, _(teaches)),
      open && !won && el("p", { class: "level-aim" }, icon("flag"), _(goal)),
      el("p", { class: "level-reward fine" }, reward),
    ),
    wayIn(level),
  );
}

/** @param {Level[]} levels */
function draw(levels) {
  if (drawn === JSON.stringify(levels)) return;
  drawn = JSON.stringify(levels);
  const won = levels.filter((level) => level.won);
  const experience = amount(won.reduce((sum, level) => sum + level.experience, 0));
  const bar = byId("progress", HTMLProgressElement);
  [bar.max, bar.value] = [levels.length, won.length];
  const counts = { won: won.length, total: levels.length };
  setText(byId("levels-won"), _("%(won)s of %(total)s levels won", counts));
  setText(byId("experience"), _("%(experience)s experience", { experience }));
  byId("finished").hidden = !won.length || won.length < levels.length;
  byId("withheld").hidden = levels.length > 0;
  byId("campaign-progress").hidden = !levels.length;
  byId("levels-loading").hidden = true;
  fill(byId("levels"), ...levels.map(row));
}

connection.onHello(onHello);
for (const name of ROOM_EVENTS) connection.on(name, refreshCurrentRoom);
startShell({ needsSocket: true });
fetchRoomAhead();
bindCurrentRoom(connection);
