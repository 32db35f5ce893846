/** What the dialogs for sending and for accepting a challenge have in common. */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { el, icon, setText } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { connection } from "../ui/shell.js";
import { stylesLoaded } from "./styles.js";

export class FormDialog {
  #title;
  #error = el("p", { class: "error", role: "alert" });
  #openings = 0;
  #submit;
  #dialog;

  /**
   * @param {string} id
   * @param {HTMLElement[]} fields
   * @param {string} label The button's.
   * @param {(isWanted: () => boolean) => Promise<unknown>} action Closing the dialog calls off what is not sent yet.
   */
  constructor(id, fields, label, action) {
    this.#title = el("h2", { id: `${id}-title` });
    this.#submit = el("button", { class: "button primary", autofocus: "" }, label);
    const close = el("button", { class: "button small quiet close", type: "button", "aria-label": _("Close") }, icon("cross"));
    const form = el("form", { class: "stack" }, this.#title, ...fields, el("div", { class: "submit" }, this.#error, this.#submit));
    this.#dialog = el("dialog", { id, class: "panel challenge-dialog", "aria-labelledby": this.#title.id }, close, form);
    close.addEventListener("click", () => this.close());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const opening = this.#openings;
      const isWanted = () => this.isOpen && opening === this.#openings;
      press(this.#submit, () => action(isWanted).catch((error) => this.#refuse(error)));
    });
    // The dialog may hide the page's own notice.
    connection.onStatus((status) => {
      if (this.#submit.hasAttribute("aria-busy")) setText(this.#error, status === "online" ? "" : _("Connection lost. Reconnecting…"));
    });
    document.body.append(this.#dialog);
    session.onUser((user) => user || this.close());
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {string} title */
  async open(title) {
    this.#openings++;
    setText(this.#title, title);
    setText(this.#error, "");
    await stylesLoaded;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
  }

  close() {
    this.#dialog.close();
  }

  /** @param {unknown} error Once the dialog is closed, it becomes a toast. */
  #refuse(error) {
    if (!this.#dialog.open) throw error;
    const { message, fields } = asRefusal(error);
    // The message names each field as the API does, so the focus points one out instead.
    setText(this.#error, Object.values(fields).flat().join(" ") || message);
    const controls = [...this.#dialog.querySelectorAll("input"), ...this.#dialog.querySelectorAll("textarea")];
    controls.find(({ name }) => Object.hasOwn(fields, name))?.focus();
  }
}
