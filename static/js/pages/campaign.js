/**
 * The levels of every game that has them, and how far the visitor has come.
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
const sections = [...document.querySelectorAll("section")].filter((each) => each.matches(".campaign"));

/** @param {Look} seen */
async function onHello({ room }) {
  drawCurrentRoom(room);
  try {
    const answers = await Promise.all(sections.map(({ id }) => connection.deliver("campaign", { game: id })));
    draw(answers.map(({ levels }) => levels));
  } catch (error) {
    asRefusal(error); // Somebody else signed in, and their hello asks again.
  }
}

/** The panel would move the page just before it is left. */
function refreshCurrentRoom() {
  if (document.querySelector(".campaign [aria-busy]")) return;
  connection.call("look").then(({ room }) => drawCurrentRoom(room), asRefusal);
}

/**
 * @param {string} game
 * @param {Level} level
 */
function wayIn(game, { number, won, open }) {
  if (!open) return el("span", { class: "level-lock muted fine" }, icon("lock"), _("Locked"));
  const label = won
    ? _("Play again: level %(number)s", { number })
    : _("Play level %(number)s", { number });
  const attributes = { class: won ? "button small" : "button primary", "aria-label": label };
  const button = el("button", attributes, won ? _("Play again") : _("Play"));
  onPress(button, () => playLevel(connection, game, number, (call, args) => enter(connection, call, args)));
  return button;
}

/**
 * @param {string} game
 * @param {Level} level
 */
function row(game, level) {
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
      el("h3", {}, _(title)),
      el("p", {}, _(teaches)),
      open && !won && el("p", { class: "level-aim" }, icon("flag"), _(goal)),
      el("p", { class: "level-reward fine" }, reward),
    ),
    wayIn(game, level),
  );
}

/**
 * @param {HTMLElement} section
 * @param {Level[]} levels None, if the site does not offer them.
 */
function drawSection(section, levels) {
  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (section.querySelector(`[data-part="${name}"]`));
  const won = levels.filter((level) => level.won);
  const experience = amount(won.reduce((sum, level) => sum + level.experience, 0));
  section.hidden = !levels.length;
  Object.assign(part("progress"), { max: levels.length, value: won.length });
  setText(part("won"), _("%(won)s of %(total)s levels won", { won: won.length, total: levels.length }));
  setText(part("experience"), _("%(experience)s experience", { experience }));
  part("finished").hidden = won.length < levels.length;
  fill(part("levels"), ...levels.map((level) => row(section.id, level)));
}

/** @param {Level[][]} levels By section. */
function draw(levels) {
  if (drawn === JSON.stringify(levels)) return;
  sections.forEach((section, index) => drawSection(section, levels[index]));
  byId("withheld").hidden = levels.flat().length > 0;
  byId("levels-loading").hidden = true;
  // The browser looked for the address's section while it was still hidden.
  const wanted = sections.find(({ id }) => location.hash === `#${id}`);
  if (!drawn && wanted !== sections.find(({ hidden }) => !hidden)) wanted?.scrollIntoView();
  drawn = JSON.stringify(levels);
}

connection.onHello(onHello);
for (const name of ROOM_EVENTS) connection.on(name, refreshCurrentRoom);
startShell({ needsSocket: true });
fetchRoomAhead();
bindCurrentRoom(connection);
