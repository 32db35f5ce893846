/** Reporting a set of cards to the moderators. */
import { html, render } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { el } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { toast } from "../ui/notices.js";

/** @param {() => {set: string, version?: number}} subject */
function reportDialog(subject) {
  const dialog = el("dialog", { class: "panel", "aria-labelledby": "report-set-title" });
  const text = el("textarea", { id: "report-set-text", rows: 3, maxlength: 1000, required: "" });
  const submit = el("button", { class: "button primary" }, _("Send the report"));
  const error = el("p", { class: "error", role: "alert" });

  async function send() {
    await session.ask("reports/", { body: { ...subject(), reason: "other", text: text.value } });
    text.value = "";
    dialog.close();
    toast(_("Thank you. A moderator will look at your report."));
  }

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    press(submit, send, error);
  }

  render(
    html`<form class="stack" @submit=${onSubmit}>
      <h2 id="report-set-title">${_("Report this set")}</h2>
      <div class="field"><label for="report-set-text">${_("What is wrong?")}</label>${text}</div>
      <p class="muted fine">${_("Moderators see this with a copy of the cards. The author is not told who sent it.")}</p>
      ${error}
      <div class="row end">
        <button class="button" type="button" @click=${() => dialog.close()}>${_("Cancel")}</button>
        ${submit}
      </div>
    </form>`,
    dialog,
  );
  return document.body.appendChild(dialog);
}

/**
 * @param {object} options
 * @param {string} options.setId
 * @param {() => number | undefined} [options.version] The one on the screen. The latest, if left out.
 */
export function reportSetButton({ setId, version }) {
  const button = el("button", { class: "button small quiet", type: "button" }, _("Report this set"));
  /** @type {HTMLDialogElement | undefined} Kept, so that what was typed survives a slip. */
  let dialog;
  button.addEventListener("click", () => {
    if (!session.currentUser()) return toast(_("Sign in to report a set."), "plain");
    dialog ??= reportDialog(() => ({ set: setId, version: version?.() }));
    dialog.showModal();
  });
  return button;
}
