/**
 * Finding players, friend requests, and friends.
 *
 * @import {User} from "../core/types.js"
 * @import {Relation} from "../friends/relations.js"
 */
import { render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { loadBlocks, onBlocks } from "../core/blocks.js";
import { _, locale, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { loadRelations, onRelations, relations, relationsTrouble } from "../friends/relations.js";
import { rows } from "../friends/rows.js";
import { steady } from "../friends/steady-presence.js";
import { afterPress } from "../records/rows.js";
import { byId, setText } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";

// The server sends no event when a friend comes or goes.
const REFRESH_MS = 5000;
const TYPING_MS = 200;

const field = byId("search-text", HTMLInputElement);
/** @type {Relation[]} */
let shown = [];
/** @type {User[]} */
let found = [];
let searches = 0;
let typing = 0;

/**
 * @param {Relation} a
 * @param {Relation} b
 */
const onlineFirst = (a, b) => Number(b.online) - Number(a.online) || a.username.localeCompare(b.username, locale);

/**
 * A row that moves, or goes to another list, would drop the focus.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const focused = document.activeElement;
  const row = focused?.closest(".person");
  const section = row?.closest("section");
  redraw();
  if (!row || document.activeElement === focused) return;
  const link = `[data-user="${row.getAttribute("data-user")}"] a`;
  const next = focused?.isConnected ? focused : (section?.querySelector(link) ?? document.querySelector(link));
  (next instanceof HTMLElement ? next : byId("friends-title")).focus({ preventScroll: true });
}

function drawLists() {
  const me = session.currentUser();
  const isLoaded = Boolean(relations());
  const friends = shown.filter(({ status }) => status === "friend");
  byId("signed-out").hidden = Boolean(me);
  byId("as-guest").hidden = !me?.guest;
  byId("loading").hidden = !me || isLoaded || Boolean(relationsTrouble());
  setText(byId("friends-error"), relationsTrouble());

  for (const status of ["asking", "asked"]) {
    const requests = shown.filter((each) => each.status === status);
    byId(status).hidden = !requests.length;
    render(rows(requests), byId(`${status}-list`));
  }
  const online = friends.filter((friend) => friend.online).length;
  byId("friends").hidden = !friends.length;
  byId("no-friends").hidden = !isLoaded || friends.length > 0 || Boolean(me?.guest);
  setText(byId("friends-online"), _("%(online)s of %(all)s online", { online, all: friends.length }));
  render(rows(friends), byId("friends-list"));
  render(rows(found.map((user) => shown.find(({ id }) => id === user.id) ?? user)), byId("found"));
}

async function draw() {
  await afterPress();
  keepingFocus(drawLists);
}

async function search() {
  clearTimeout(typing);
  const [mine, text] = [++searches, field.value.trim()];
  const asked = text ? session.ask(`users/?q=${encodeURIComponent(text)}`).catch(asRefusal) : null;
  const { results = [], message } = (await asked) ?? {};
  if (mine !== searches) return;
  found = results;
  const most = Number(field.dataset.most);
  const outcome = !found.length
    ? _("Nobody has “%(text)s” in their name. Guests are not listed.", { text })
    : found.length < most
      ? ngettext("%(count)s player found.", "%(count)s players found.", found.length)
      : _("These are the first %(count)s. Type more of the name to find others.", { count: most });
  setText(byId("search-outcome"), message ?? (text && outcome));
  draw();
}

const refresh = () => document.hidden || loadRelations();

async function keepRefreshing() {
  await refresh();
  setTimeout(keepRefreshing, REFRESH_MS);
}

startShell();
onRelations(() => {
  // After a failure the list is the old one, and says nothing new of who is online.
  if (!relationsTrouble()) shown = (relations() ?? []).map(steady).sort(onlineFirst);
  draw();
});
session.onUser((user) => {
  if (user) loadBlocks().catch(asRefusal);
  draw();
  search();
});
onBlocks(draw);
field.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(search, TYPING_MS);
});
byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
document.addEventListener("visibilitychange", refresh);
addEventListener("online", () => Promise.all([refresh(), search()]));
setTimeout(keepRefreshing, REFRESH_MS);
