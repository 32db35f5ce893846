/**
 * The players whom the user has blocked.
 *
 * @import {User} from "../core/types.js"
 */
import { blockedPlayers, loadBlocks, onBlocks } from "../core/blocks.js";
import * as session from "../core/session.js";
import { avatarUrl } from "../ui/avatar.js";
import { blockButton } from "../ui/conduct.js";
import { byId, el, fill } from "../ui/dom.js";
import { press } from "../ui/forms.js";

/** @param {User} player */
function row({ id, username, avatar }) {
  const picture = el("img", { src: avatarUrl(avatar), alt: "", width: 32, height: 32 });
  const link = el("a", { href: `/u/${encodeURIComponent(username)}` }, username);
  return el("li", {}, el("span", { class: "row" }, picture, link), blockButton(username, id));
}

export function bindBlocked() {
  onBlocks(() => {
    fill(byId("blocked"), ...blockedPlayers().map(row));
    byId("nobody-blocked").hidden = blockedPlayers().length > 0;
  });
  session.onUser((user) => user && press(byId("blocked"), loadBlocks, byId("blocked-error")));
}
