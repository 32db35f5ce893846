/**
 * Reporting and blocking a player, on any page. The markup is templates/parts/conduct.html.
 *
 * @import {Person} from "../core/types.js"
 * @typedef {Person & {match?: string, tournament?: string, line?: number, quote?: string}} Subject
 *   `line` is a chat line's id, and `quote` its text.
 */
import { asRefusal } from "../core/api.js";
import { isBlocked, loadBlocks, onBlocks, setBlocked } from "../core/blocks.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, el, fill, setText, withElements } from "./dom.js";
import { onPress, onSubmit } from "./forms.js";
import { toast } from "./notices.js";

const dialog = byId("report", HTMLDialogElement);
const form = byId("report-form", HTMLFormElement);
/** @type {Subject} */
let subject = { username: "" };
/** @type {WeakMap<HTMLElement, Person>} */
const blockButtons = new WeakMap();

/** @param {Person} person */
export const isSomebodyElse = (person) => Boolean(session.currentUser()) && !session.isMe(person);

/** @param {Subject} about */
export function reportPlayer(about) {
  if (!session.currentUser()) return toast(_("Sign in to report a player."), "plain");
  // What was typed survives a slip of the finger that closed the dialog.
  if (JSON.stringify(about) !== JSON.stringify(subject)) {
    form.reset();
    const likeliest = about.line ? "abuse" : about.match ? "cheating" : "name";
    byId(`report-${likeliest}`, HTMLInputElement).checked = true;
  }
  subject = about;
  const name = el("bdi", {}, about.username);
  fill(byId("report-title"), ...withElements(_("Report %(name)s"), { name }));
  setText(byId("report-quote"), about.quote ?? "");
  setText(byId("report-form-error"), "");
  dialog.showModal();
}

onSubmit("report-form", async (fields) => {
  const { username, user_id, match, tournament, line } = subject;
  await session.ask("reports/", { body: { ...fields, username, user_id, match, tournament, line } });
  subject = { username: "" };
  dialog.close();
  toast(_("Thank you. A moderator will look at your report."));
});

/** @param {HTMLElement} button */
function drawBlockButton(button) {
  const person = blockButtons.get(button);
  if (!person) return;
  const { username } = person;
  button.hidden = !isSomebodyElse(person);
  const [text, label] = isBlocked(person)
    ? [_("Unblock"), _("Unblock %(name)s", { name: username })]
    : [_("Block"), _("Block %(name)s", { name: username })];
  setText(button, text);
  button.setAttribute("aria-label", label);
  // After a failure the button offers to block, which does no harm twice.
  if (!button.hidden) loadBlocks().catch(asRefusal);
}

function drawBlockButtons() {
  document.querySelectorAll("button").forEach(drawBlockButton);
}

onBlocks(drawBlockButtons);
session.onUser(drawBlockButtons);

/**
 * Blocks or unblocks. It hides itself from the player concerned, and from visitors.
 * @param {string} username
 * @param {Person["user_id"]} [user_id]
 */
export function blockButton(username, user_id) {
  const person = { username, user_id };
  const button = el("button", { class: "button small", type: "button" });
  blockButtons.set(button, person);
  onPress(button, async () => {
    const wanted = !isBlocked(person);
    await setBlocked(person, wanted);
    const blanks = { name: username };
    toast(wanted ? _("%(name)s is blocked.", blanks) : _("%(name)s is unblocked.", blanks));
  });
  drawBlockButton(button);
  return button;
}
