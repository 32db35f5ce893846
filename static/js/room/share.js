/** Getting a room's link or code to a friend. */
import { siteName } from "../core/site.js";
import { copyAndTell } from "../ui/clipboard.js";
import { byId } from "../ui/dom.js";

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
    navigator.share({ title: `Play with me at ${siteName}`, url }).catch((error) => {
      if (error.name !== "AbortError") copyAndTell(url, "Link");
    });
  });
}
