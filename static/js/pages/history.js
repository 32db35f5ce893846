/**
 * @import {Profile} from "../records/game-record.js"
 * @import {FullRecord} from "../records/match-row.js"
 * @typedef {object} Listing
 * @property {string} filters As the API takes them.
 * @property {FullRecord[]} matches Those that have arrived.
 * @property {number} wanted How many to show.
 * @property {string | null} next The query for more.
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { download } from "../records/download.js";
import { apiQuery, chosenFilters, contradiction, onFilters, setFilters } from "../records/filters.js";
import { onRecordsChange } from "../records/live.js";
import { matchRow, whyNoMatches } from "../records/match-row.js";
import { nextQuery, sized } from "../records/paging.js";
import { earlier, returnToPlace, setQuery } from "../records/place.js";
import { profileLink } from "../records/players.js";
import { afterPress, showRows } from "../records/rows.js";
import { byId, fill, setText, withElements } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";
import { setTitle } from "../ui/title.js";

const PAGE_SIZE = 20;
const PAST_EVERY_ROUND = 1000;
const address = new URLSearchParams(location.search);
/** Somebody else's name, when their profile led here. */
const named = address.get("player")?.trim();
/** With this and no player, the list has all of that tournament's matches. */
const tournament = address.get("tournament")?.trim();
const isEverybodys = Boolean(tournament) && !named;
const panel = byId("filter-panel", HTMLDetailsElement);
const older = byId("older");
/** @type {Profile | null} Of the named player. */
let owner = null;
/** @type {Listing | null} The last one asked for. */
let listing = null;

const playerName = () => (named ? (owner?.username ?? named) : session.currentUser()?.username);

function showOwner() {
  const name = owner ? profileLink(owner.username) : named;
  fill(byId("history-title"), ...withElements(_("%(name)s’s matches"), { name }));
  setTitle(byId("history-title").textContent ?? "");
}

/** @param {string} id */
async function showTournament(id) {
  const route = encodeURIComponent(id);
  const link = byId("history-tournament", HTMLAnchorElement);
  Object.assign(link, { href: `/t/${route}`, hidden: false });
  if (!named) {
    setText(byId("history-title"), _("Tournament matches"));
    setTitle(_("Tournament matches"));
  }
  const found = await session.ask(`tournaments/${route}/?from_round=${PAST_EVERY_ROUND}`).catch(asRefusal);
  if (found instanceof Error) link.hidden = asRefusal(found).status === 404;
  else if (found.name) setText(link, found.name);
}

/** @param {string} fault Why the list is short, if something went wrong. */
function show(fault) {
  const { matches = [], next = null } = listing ?? {};
  const player = playerName() ?? "";
  const filtered = Object.keys(chosenFilters()).length > 0;
  const hasSubject = isEverybodys || Boolean(player);
  const none = !matches.length && !fault && hasSubject;
  const stranger = owner?.id !== session.currentUser()?.id && owner;
  let status = fault;
  if (none && filtered) status = _("No match fits these filters.");
  else if (none && tournament) status = _("No matches yet");
  else if (none && stranger) status = whyNoMatches(stranger, false);
  showRows(byId("matches"), matches.map((match) => matchRow(match, owner ?? session.currentUser(), isEverybodys)));
  setText(byId("history-status"), status);
  byId("signed-out").hidden = hasSubject;
  byId("no-matches").hidden = !none || Boolean(status);
  panel.hidden = isEverybodys || !player || (none && !filtered);
  byId("downloads").hidden = !matches.length;
  byId("loading").hidden = true;
  older.hidden = !next;
  older.textContent = matches.length ? _("Show older matches") : _("Try again");
}

/** @param {Listing} asked The rows on the page stay until its own have arrived. */
async function load(asked) {
  listing = asked;
  let fault = contradiction();
  if (fault || !(isEverybodys || playerName())) asked.next = null;
  try {
    if (named && !owner) {
      owner = await session.ask(`users/${encodeURIComponent(named)}/`);
      showOwner();
    }
    while (asked === listing && asked.next && asked.matches.length < asked.wanted) {
      const page = await session.ask(`matches/${sized(asked.next, asked.wanted - asked.matches.length)}`);
      asked.matches = [...asked.matches, ...page.results];
      asked.next = nextQuery(page);
    }
  } catch (error) {
    const { fields, message, status } = asRefusal(error);
    fault = Object.values(fields).flat().join(" ") || message;
    if (status === 400 || status === 404) asked.next = null;
  }
  await afterPress();
  if (asked !== listing) return;
  show(fault);
  if (fault) return;
  returnToPlace(() => ({ rows: listing?.wanted, filtersOpen: panel.open }));
}

/** @param {number} wanted */
function search(wanted) {
  const chosen = new URLSearchParams(chosenFilters());
  byId("clear-filters").hidden = !`${chosen}`;
  if (named) chosen.set("player", named);
  if (tournament) chosen.set("tournament", tournament);
  setQuery(`${chosen}`);
  const query = isEverybodys ? new URLSearchParams() : apiQuery(playerName() ?? "");
  if (tournament) query.set("tournament", tournament);
  const filters = `${query}`;
  load({ filters, matches: [], wanted, next: `?${filters}` });
}

const reload = () => search(listing?.wanted ?? earlier.rows ?? PAGE_SIZE);

startShell();
if (named) showOwner();
if (tournament) showTournament(tournament);
if (!isEverybodys) setFilters(address);
panel.open =
  earlier.filtersOpen ??
  (Object.keys(chosenFilters()).length > 0 || matchMedia("(min-width: 40rem)").matches);
onFilters(() => search(PAGE_SIZE));
onPress(older, async () => {
  if (listing) await load({ ...listing, wanted: listing.matches.length + PAGE_SIZE });
});
for (const format of ["csv", "ndjson"]) {
  onPress(byId(`download-${format}`), async () => {
    const route = `matches/export/?${listing?.filters}&format=${format}`;
    await download(route, `matches-${isEverybodys ? tournament : playerName()}.${format}`);
  });
}
session.onUser(reload);
onRecordsChange(reload);
