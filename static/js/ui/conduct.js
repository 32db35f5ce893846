/**
 * Reporting and blocking a player, on any page. The markup is templates/parts/conduct.html.
 *
 * @typedef {{username: string, match?: string, line?: number, quote?: string}} Subject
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

/** @param {string} username */
export const isSomebodyElse = (username) =>
  ![undefined, username].includes(session.currentUser()?.username);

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
  const { username, match, line } = subject;
  await session.ask("reports/", { body: { ...fields, username, match, line } });
  subject = { username: "" };
  dialog.close();
  toast(_("Thank you. A moderator will look at your report."));
});

/** @param {HTMLElement} button */
function drawBlockButton(button) {
  const username = button.dataset.blocks ?? "";
  button.hidden = !isSomebodyElse(username);
  const [text, label] = isBlocked(username)
    ? [_("Unblock"), _("Unblock %(name)s", { name: username })]
    : [_("Block"), _("Block %(name)s", { name: username })];
  setText(button, text);
  button.setAttribute("aria-label", label);
  // After a failure the button offers to block, which does no harm twice.
  if (!button.hidden) loadBlocks().catch(asRefusal);
}

function drawBlockButtons() {
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.blocks) drawBlockButton(button);
  }
}

onBlocks(drawBlockButtons);
session.onUser(drawBlockButtons);

/**
 * Blocks or unblocks. It hides itself from the player concerned, and from visitors.
 * @param {string} username
 */
export function blockButton(username) {
  const button = el("button", { class: "button small", type: "button", "data-blocks": username });
  onPress(button, async () => {
    const wanted = !isBlocked(username);
    await setBlocked(username, wanted);
    const blanks = { name: username };
    toast(wanted ? _("%(name)s is blocked.", blanks) : _("%(name)s is unblocked.", blanks));
  });
  drawBlockButton(button);
  return button;
}
