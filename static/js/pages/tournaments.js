/**
 * The viewer's tournaments and the public ones, and the way to a new one.
 *
 * @import {Summary} from "../tournaments/shapes.js"
 * @typedef {{title: string, query: string, rows: Summary[], more: string | null}} List
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { nextQuery, sized } from "../records/paging.js";
import { openNewTournament } from "../tournaments/create.js";
import { button } from "../tournaments/parts.js";
import { playerCount, stage, terms, titleOf } from "../tournaments/words.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { connection, startShell } from "../ui/shell.js";

const PAGE_SIZE = 10;
const MOST_AT_ONCE = 50;
const REFRESH_MS = 30_000;
const WANTS_NEW = "#new";

/** @type {List[]} */
const lists = [
  { title: _("Your tournaments"), query: "?mine=true" },
  { title: _("Open for entries"), query: "?status=open" },
  { title: _("Under way"), query: "?status=running" },
  { title: _("Lately finished"), query: "?status=finished" },
].map((list) => ({ ...list, rows: [], more: null }));
const [own] = lists;
/** @type {Summary[]} However old, these are not left for a later page. */
let ownUnderWay = [];
let loads = 0;

/** @param {Summary} tournament */
const row = (tournament) =>
  html`<li>
    <div>
      <a href="/t/${tournament.id}"><bdi>${titleOf(tournament)}</bdi></a>
      <p class="muted fine">${terms(tournament).join(" · ")}</p>
    </div>
    <p class="fine">
      <strong class="stage-name" data-status=${tournament.status}>${stage(tournament)}</strong>
      <span class="muted">${playerCount(tournament.players)}</span>
    </p>
  </li>`;

/** @param {List} list */
async function showMore(list) {
  const [load, page] = [loads, await session.ask(`tournaments/${list.more}`)];
  if (load !== loads) return;
  [list.rows, list.more] = [[...list.rows, ...page.results], nextQuery(page)];
  draw();
}

function draw() {
  const seen = new Set();
  const sections = lists.map((list) => {
    const all = list === own ? [...ownUnderWay, ...list.rows] : list.rows;
    const rows = all.filter(({ id }) => !seen.has(id) && seen.add(id));
    if (!rows.length && !list.more) return nothing;
    return html`<section class="panel stack" aria-label=${list.title}>
      <h2>${list.title}</h2>
      <ul class="rows tournament-rows">${repeat(rows, ({ id }) => id, row)}</ul>
      ${list.more ? button(_("Show more"), () => showMore(list), "small") : nothing}
    </section>`;
  });
  render(sections, byId("lists"));
  byId("no-tournaments").hidden = seen.size > 0;
}

/** @param {List} list */
const fetchList = ({ query, rows }) =>
  session.ask(`tournaments/${sized(query, Math.min(MOST_AT_ONCE, Math.max(PAGE_SIZE, rows.length)))}`);

async function load() {
  const [mine, signedIn] = [++loads, Boolean(session.currentUser())];
  const none = { results: [], next: null };
  try {
    const [underWay, ...pages] = await Promise.all([
      signedIn ? session.ask("me/tournaments/") : none,
      ...lists.map((list) => (signedIn || list !== own ? fetchList(list) : none)),
    ]);
    if (mine !== loads) return;
    ownUnderWay = underWay.results.reverse();
    lists.forEach((list, index) => Object.assign(list, { rows: pages[index].results, more: nextQuery(pages[index]) }));
    setText(byId("trouble"), "");
    draw();
  } catch (error) {
    const { message } = asRefusal(error);
    if (mine === loads) setText(byId("trouble"), message);
  }
  byId("loading").hidden = true;
}

/** A reader who has gone far down a list keeps it. */
function refresh() {
  if (!document.hidden && lists.every(({ rows }) => rows.length <= MOST_AT_ONCE)) load();
}

/** The address says what was wanted, so that signing in leads back to the form. */
async function offerNew() {
  const isRegistered = (await session.whenKnown())?.guest === false;
  history.replaceState(history.state, "", isRegistered ? location.pathname : WANTS_NEW);
  byId("needs-account").hidden = isRegistered;
  if (isRegistered) await openNewTournament();
  else byId("needs-account").focus();
}

onPress(byId("new"), offerNew);
session.onUser(() => {
  load();
  if (location.hash === WANTS_NEW) offerNew();
});
connection.on("status_changed", refresh);
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
setInterval(refresh, REFRESH_MS);
startShell();
