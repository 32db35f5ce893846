/**
 * Telling the player what a moderator has done to them.
 *
 * @import {Sanction} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, setText } from "./dom.js";
import { onPress } from "./forms.js";

const TITLES = {
  warn: _("A warning"),
  mute: _("You have been muted"),
  rename: _("Your name was changed"),
  // Nobody who is banned gets a sign-in, so a ban that one lists is over.
  ban: _("Your ban has ended"),
};
const dialog = byId("sanction", HTMLDialogElement);
/** @type {Sanction[]} Oldest first. */
let unseen = [];

function draw() {
  const [first] = unseen;
  if (!first) return dialog.close();
  setText(byId("sanction-title"), TITLES[first.kind] ?? _("From a moderator"));
  setText(byId("sanction-text"), first.message);
  if (!dialog.open) dialog.showModal();
  // Not the button: somebody who is typing would press it with their next space.
  dialog.focus();
}

/** @param {Sanction} sanction */
export async function hearSanction(sanction) {
  if (sanction.kind === "ban") return; // The socket closes next, and the page then says why.
  if (unseen.some(({ id }) => id === sanction.id)) return;
  // A refresh brings the sanction in the page's language, and a new name if there is one.
  await session.refresh().catch((error) => {
    asRefusal(error);
    if (!unseen.some(({ id }) => id === sanction.id)) unseen.push(sanction);
    draw();
  });
}

async function acknowledge() {
  // Closed first, because a match's clock may be running. If this fails, it is shown again.
  const sanction = unseen.shift();
  draw();
  if (sanction) await session.ask(`me/sanctions/${sanction.id}/seen/`, { body: {} });
}

export function bindSanctions() {
  onPress(byId("sanction-seen"), acknowledge);
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  session.onStanding(({ sanctions, ban }) => {
    unseen = [...sanctions];
    draw();
    setText(byId("ban-text"), ban);
    byId("ban").hidden = !ban;
    document.body.classList.toggle("banned", Boolean(ban));
    if (ban) for (const open of document.querySelectorAll("dialog")) open.close();
  });
}
