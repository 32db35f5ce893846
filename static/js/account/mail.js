/** Confirming the address, and choosing what is sent to it. */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { toast } from "../ui/notices.js";

/**
 * @typedef {{sends_mail: boolean, email: string, confirmed: boolean, failing: boolean,
 *   language: string} & Record<string, unknown>} MailSettings
 */

/** @type {MailSettings | undefined} */
let stored;
let linkAskedFor = "";
// Requests go one after another, so that the last choice is the one that is stored and shown.
let queue = Promise.resolve();
let unanswered = 0;

/** @param {MailSettings} settings */
function stateOf({ sends_mail, email, confirmed }) {
  if (!sends_mail) return _("This site sends no e-mail.");
  if (!email) return _("To be told of your turns and challenges, first give an address above.");
  if (confirmed) return _("%(email)s is confirmed. You get only what you choose here.", { email });
  if (email === linkAskedFor) {
    return _("A link is on its way to %(email)s. Open it within a day. If none comes, check your spam folder.", { email });
  }
  return _("You get no notifications until you confirm %(email)s, with a link that is sent to it.", { email });
}

function draw() {
  if (!stored) return;
  const usable = stored.sends_mail && Boolean(stored.email);
  setText(byId("mail-state"), stateOf(stored));
  byId("mail-failing").hidden = !(usable && stored.failing);
  byId("mail-unconfirmed").hidden = !usable || stored.confirmed;
  byId("mail-choices").hidden = !usable;
  for (const box of byId("mail-choices").querySelectorAll("input")) box.checked = Boolean(stored[box.name]);
  byId("mail-language", HTMLSelectElement).value = stored.language;
}

/**
 * Stores the choices, if any are given, and shows what the server holds.
 * @param {Record<string, unknown>} [body]
 */
export function syncMail(body) {
  unanswered += 1;
  setText(byId("mail-error"), "");
  queue = queue.then(async () => {
    try {
      stored = await session.ask("me/mail/", body && { method: "PATCH", body });
      if (body) toast(_("Your choice is saved."));
    } catch (error) {
      toast(""); // It may say that the choice before this one is saved.
      setText(byId("mail-error"), asRefusal(error).message);
    }
    unanswered -= 1;
    if (!unanswered) draw();
  });
}

async function askForLink() {
  await session.ask("me/mail/link/", { method: "POST" });
  linkAskedFor = stored?.email ?? "";
  syncMail();
}

export function bindMail() {
  onPress(byId("mail-link"), askForLink, byId("mail-error"));
  byId("mail-choices").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) syncMail({ [target.name]: target.checked });
    if (target instanceof HTMLSelectElement) syncMail({ language: target.value });
  });
  const reload = () => session.currentUser()?.guest === false && !document.hidden && syncMail();
  session.onUser(reload);
  document.addEventListener("visibilitychange", reload); // the link opens in another tab
}
