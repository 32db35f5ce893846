/** One of the player's sets, in the editor. */
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal, request } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { followPage } from "../decks/autosaver.js";
import { button } from "../decks/parts.js";
import { byId, el } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";
import { Screen } from "../workshop/editor/screen.js";

const place = byId("set-editor");
const setId = place.dataset.set;
/** @type {Screen | null} */
let screen = null;

/**
 * @param {string} title
 * @param {string} text
 * @param {unknown[]} ways
 */
function showObstacle(title, text, ...ways) {
  if (screen) return;
  render(
    html`<section class="panel narrow stack centred">
      <h1>${title}</h1>
      <p role="alert">${text}</p>
      ${ways}
      <a class="button" href="/workshop/">${_("Workshop")}</a>
    </section>`,
    place,
  );
}

/** @param {unknown} error */
function nullIfMissing(error) {
  if (asRefusal(error).status === 404) return null;
  throw error;
}

/**
 * A designer may well send friends this page's address, in place of the set's link.
 * @param {boolean} isRegistered
 */
async function showStranger(isRegistered) {
  const isPublic = Boolean(await request(`sets/${setId}/`).catch(nullIfMissing));
  showObstacle(
    isPublic ? _("Only its author can change this set") : _("No such set"),
    isPublic ? _("You can still see its cards, play with it and copy it.") : _("It was deleted, or it is somebody else’s."),
    isPublic ? el("a", { class: "button primary", href: `/sets/${setId}/` }, _("Open the set")) : nothing,
    isRegistered ? nothing : el("a", { class: "button", href: `/signin/?next=${location.pathname}` }, _("Sign in")),
  );
}

/** What an import on the workshop's page had to say. It is shown once. */
function takeNotes() {
  const key = `import-notes ${setId}`;
  try {
    const notes = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return JSON.parse(notes ?? "[]");
  } catch {
    return [];
  }
}

async function load() {
  if (screen) return screen.saver.catchUp();
  try {
    const isRegistered = session.currentUser()?.guest === false;
    const draft = isRegistered && (await session.ask(`drafts/${setId}/`).catch(nullIfMissing));
    if (!draft) return await showStranger(isRegistered);
    if (screen) return;
    screen = new Screen(place, draft, takeNotes());
    screen.start(new URLSearchParams(location.search).get("card"));
  } catch (error) {
    const { code, message } = asRefusal(error);
    if (code === "workshop_off") showObstacle(message, _("Authors can still export or delete their sets."));
    else showObstacle(_("The set could not be loaded"), message, button(_("Try again"), load, { kind: "primary" }));
  } finally {
    byId("loading").hidden = true;
  }
}

startShell();
// The next person at this browser must not find the set open. What is unsaved stays for its author.
session.onUser((user) => (screen && !user ? location.reload() : load()));
addEventListener("online", () => session.whenKnown().then(load));
followPage(() => screen?.saver, () => screen?.saver.catchUp());
