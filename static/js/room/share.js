/** Getting a room's link or code to a friend. */
import { byId, el } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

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
 * @param {string} what
 */
async function copyAndTell(text, what) {
  if (await copy(text)) toast(`${what} copied.`);
  else toast("Your browser does not let the page copy. Select the link and copy it.", "bad");
}

/** @param {string} code */
export function bindSharing(code) {
  const url = `${location.origin}/r/${code}`;
  const field = byId("room-link", HTMLInputElement);
  field.value = url;
  field.addEventListener("focus", () => field.select());
  byId("local-only").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  byId("copy-link").addEventListener("click", () => copyAndTell(url, "Link"));
  byId("copy-code").addEventListener("click", () => copyAndTell(code, "Code"));
  byId("share-link").hidden = !navigator.share;
  byId("share-link").addEventListener("click", () => {
    navigator.share({ title: "Play Battlecards with me", url }).catch((error) => {
      if (error.name !== "AbortError") copyAndTell(url, "Link");
    });
  });
}
