/**
 * Telling the player what a moderator has done to them.
 *
 * @import {Sanction} from "../core/types.js"
 */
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
/** @type {Set<number>} An answer that is on its way may still list these. */
const acknowledged = new Set();

function draw() {
  const [first] = unseen;
  if (!first) return dialog.close();
  setText(byId("sanction-title"), TITLES[first.kind] ?? _("From a moderator"));
  setText(byId("sanction-text"), first.message);
  if (dialog.open) return;
  dialog.showModal();
  // Not the button: somebody who is typing would press it with their next space.
  dialog.focus();
}

/** @param {Sanction[]} sanctions Those that the player has not acknowledged. */
export function showSanctions(sanctions) {
  unseen = sanctions.filter(({ id }) => !acknowledged.has(id));
  draw();
}

async function acknowledge() {
  const [sanction] = unseen;
  if (!sanction) return;
  // Closed first, because a match's clock may be running. If this fails, it is shown again later.
  acknowledged.add(sanction.id);
  showSanctions(unseen);
  try {
    await session.ask(`me/sanctions/${sanction.id}/seen/`, { body: {} });
  } catch (error) {
    acknowledged.delete(sanction.id);
    throw error;
  }
}

export function bindSanctions() {
  onPress(byId("sanction-seen"), acknowledge);
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  session.onStanding(({ sanctions, ban }) => {
    showSanctions(sanctions);
    setText(byId("ban-text"), ban);
    byId("ban").hidden = !ban;
    document.body.classList.toggle("banned", Boolean(ban));
    if (ban) for (const open of document.querySelectorAll("dialog")) open.close();
  });
}
