/** One of the player's decks, in the builder. */
import { render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { bindSharing } from "../decks/actions.js";
import { followPage } from "../decks/autosaver.js";
import { Builder } from "../decks/builder.js";
import { DEFAULT_SET } from "../decks/choice.js";
import { obstacle } from "../decks/parts.js";
import { loadSet } from "../games/warbands/sets.js";
import { byId } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";

const place = byId("deck");
/** @type {Builder | null} */
let builder = null;

function showAbsence() {
  const text = _("It was deleted, or it is somebody else’s. If it is yours, sign in.");
  render(obstacle(_("No such deck"), text), place);
}

/**
 * The deck may have changed in another tab, and so may its set.
 * @param {Builder} open
 */
async function catchUp(open) {
  await open.saver.catchUp();
  if (open.set.id === DEFAULT_SET) return;
  try {
    open.useSet(await loadSet(open.set.id));
  } catch (error) {
    asRefusal(error); // The cards on the page still do, and the server judges the deck.
  }
}

async function load() {
  if (builder) return catchUp(builder);
  try {
    if (!session.currentUser()) return showAbsence();
    const deck = await session.ask(`decks/${place.dataset.deck}/`);
    const set = await loadSet(deck.set, deck.set_version);
    builder ??= new Builder(place, set, deck);
    builder.draw();
    builder.saver.save();
  } catch (error) {
    const { status, message } = asRefusal(error);
    if (builder) return;
    if (status === 404) showAbsence();
    else render(obstacle(_("The deck could not be loaded"), message, load), place);
  } finally {
    byId("loading").hidden = true;
  }
}

startShell();
bindSharing();
// The next person at this browser must not find the deck open. A draft of it stays for its owner.
session.onUser((user) => (builder && !user ? location.reload() : load()));
addEventListener("online", () => session.whenKnown().then(load));
followPage(() => builder?.saver, () => builder && catchUp(builder));
