/** Reporting a tournament's name, or its organiser's reasons, to the moderators. */
import { FormDialog } from "../challenges/frame.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { labelled } from "./fields.js";

/**
 * @param {string} tournament Its id.
 * @returns {() => Promise<void>} What opens the dialog.
 */
export function reporter(tournament) {
  const text = el("textarea", { name: "text", rows: 3, maxlength: 1000, required: "", autofocus: "" });
  const note = el("p", { class: "muted fine" }, _("The organiser is not told who sent the report."));
  const dialog = new FormDialog("report-tournament", [labelled(_("What is wrong?"), text), note], _("Send the report"), async () => {
    await session.ask("reports/", { body: { tournament, reason: "other", text: text.value } });
    text.value = "";
    dialog.close();
    toast(_("Thank you. A moderator will look at your report."));
  });
  return async () =>
    session.currentUser() ? dialog.open(_("Report this tournament")) : toast(_("Sign in to report a tournament."), "plain");
}
