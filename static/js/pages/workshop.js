/**
 * The workshop's front page: the ways to start a set, the player's own sets, and the gallery.
 *
 * @import {OwnSet} from "../workshop/own-sets.js"
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { DEFAULT_SET } from "../decks/choice.js";
import { button } from "../decks/parts.js";
import { goTo } from "../room/leaving.js";
import { byId } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { startShell } from "../ui/shell.js";
import { exportButtons } from "../workshop/export.js";
import { startGallery } from "../workshop/gallery.js";
import { importBox } from "../workshop/import.js";
import { deleteSet, ownSets, playsInWords, takenDownNotice } from "../workshop/own-sets.js";
import { cardsInWords, setTile } from "../workshop/set-tile.js";

const { dataset } = byId("workshop");
const limit = Number(dataset.limit);
const isOpen = "open" in dataset;
const place = byId("own-sets");
/** @type {OwnSet[]} */
let sets = [];
let loads = 0;
let refreshGallery = () => {};

const isRegistered = () => session.currentUser()?.guest === false;

async function load() {
  const mine = ++loads;
  try {
    const found = isRegistered() ? await ownSets() : [];
    if (mine !== loads) return;
    sets = found;
    draw();
  } catch (error) {
    if (mine === loads) draw(asRefusal(error).message);
  }
}

/** @param {string} [trouble] */
function draw(trouble) {
  const isFull = sets.length >= limit;
  if (isOpen) {
    byId("no-account").hidden = isRegistered();
    byId("new-set").hidden = !isRegistered() || isFull;
  }
  const blanks = { count: sets.length, limit };
  const full = _("You have %(limit)s sets, which is the most that you can keep. Delete one to make another.", blanks);
  const advice = isOpen && isFull ? html`<p class="callout">${full}</p>` : nothing;
  const list = html`<div class="row wrap own-heading">
      <h2 id="own-title" tabindex="-1">${_("Your sets")}</h2>
      <p class="muted">${_("%(count)s of %(limit)s sets", blanks)}</p>
    </div>
    ${advice}
    <ul class="set-tiles">${repeat(sets, ({ id }) => id, tile)}</ul>`;
  const failure = html`<p class="error" role="alert">${trouble}</p>${button(_("Try again"), load)}`;
  render([sets.length ? list : nothing, trouble ? failure : nothing], place);
  place.hidden = !sets.length && !trouble;
}

/** @param {OwnSet} set */
function standing({ state, problems, version, unpublished, cards }) {
  if (state === "taken_down") return ["error", takenDownNotice()];
  if (!cards) return ["muted", _("No cards yet")];
  if (problems) return ["error", ngettext("%(count)s problem to mend", "%(count)s problems to mend", problems)];
  if (!version) return ["muted", _("Not published yet")];
  return unpublished ? ["muted", _("It has changes that are not published")] : ["gain", _("It is ready to play")];
}

/** @param {OwnSet} set */
function tile(set) {
  const isEditable = isOpen && set.state === "active";
  const [tone, words] = standing(set);
  const facts = [
    set.cards && cardsInWords(set.cards),
    set.listed && isOpen && _("In the gallery"),
    set.plays && playsInWords(set.plays),
  ];
  const status = html`<p class="fine ${tone}">${words}</p>`;
  const address = `/workshop/${set.id}/`;
  const label = _("Edit");
  const edit = html`<a class="button small" href=${address} aria-label="${label}: ${set.name}">${label}</a>`;
  const details = html`<p class="muted fine">${facts.filter(Boolean).join(" · ")}</p>
    ${isOpen || set.state !== "active" ? status : nothing}
    <div class="row wrap set-actions">
      ${isEditable ? edit : exportButtons({ setId: set.id, draft: true })}
      ${button(_("Delete"), () => remove(set), { kind: "small quiet", of: set.name })}
    </div>`;
  return setTile(set, isEditable ? address : null, details);
}

/** @param {OwnSet} set */
async function remove(set) {
  if (!(await deleteSet(set))) return;
  sets = sets.filter(({ id }) => id !== set.id);
  draw();
  refreshGallery();
  document.getElementById("own-title")?.focus({ preventScroll: true });
  toast(_("The set “%(name)s” is deleted.", { name: set.name }));
  await load();
}

/** @param {{id: string, notes?: unknown}} draft */
function openEditor({ id, notes }) {
  if (notes) sessionStorage.setItem(`import-notes ${id}`, JSON.stringify(notes));
  return goTo(`/workshop/${id}/`);
}

function refresh() {
  if (document.hidden) return;
  load();
  refreshGallery();
}

startShell();
if (isOpen) {
  byId("new-set").prepend(importBox({ onImported: openEditor }));
  onPress(byId("start-empty"), () => session.ask("drafts/", { body: {} }).then(openEditor));
  onPress(byId("copy-core"), () => session.ask("drafts/", { body: { copy: DEFAULT_SET } }).then(openEditor));
  refreshGallery = startGallery();
}
session.onUser(() => {
  sets = [];
  draw();
  load();
});
addEventListener("online", refresh);
document.addEventListener("visibilitychange", refresh);
