import { _ } from "../core/i18n.js";
import { el } from "./dom.js";
import { toast } from "./notices.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard API on plain http, which is how a home network is served.
    const focused = document.activeElement;
    const field = el("textarea", { class: "visually-hidden", readonly: "" }, text);
    document.body.append(field);
    field.select();
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

/**
 * @param {string} text
 * @param {string} done The sentence that says so.
 */
export async function copyAndTell(text, done) {
  if (await copy(text)) toast(done);
  else toast(_("Your browser does not let the page copy. Select the text and copy it."), "bad");
}
