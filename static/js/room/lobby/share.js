/** Getting a room's link or code, or a tournament's link, to a friend. */
import { _ } from "../../core/i18n.js";
import { siteName } from "../../core/site.js";
import { copyAndTell } from "../../ui/clipboard.js";
import { byId } from "../../ui/dom.js";
import { onPress } from "../../ui/forms.js";

/** @param {string} code */
export function bindSharing(code) {
  bindLink(`${location.origin}/r/${code}`, () => _("Play with me at %(site)s", { site: siteName }));
  onPress(byId("copy-code"), () => copyAndTell(code, _("Code copied.")));
}

/**
 * Binds templates/parts/link_field.html, and the QR code's dialog.
 * @param {string} url
 * @param {() => string} title
 */
export function bindLink(url, title) {
  const field = byId("room-link", HTMLInputElement);
  field.value = url;
  field.addEventListener("focus", () => field.select());
  byId("local-only").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const copyLink = () => copyAndTell(url, _("Link copied."));
  onPress(byId("copy-link"), copyLink);
  byId("open-qr").addEventListener("click", () => byId("qr", HTMLDialogElement).showModal());
  byId("share-link").hidden = !navigator.share;
  byId("share-link").addEventListener("click", () => {
    navigator.share({ title: title(), url }).catch((error) => {
      if (error.name !== "AbortError") copyLink();
    });
  });
}
