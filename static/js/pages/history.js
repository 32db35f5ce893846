import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { siteName } from "../core/site.js";
import { download } from "../records/download.js";
import { apiQuery, chosenFilters, contradiction, setFilters } from "../records/filters.js";
import { matchRow } from "../records/match-row.js";
import { profileLink } from "../records/players.js";
import { nextQuery } from "../records/paging.js";
import { byId, fill, withElements } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";

const address = new URLSearchParams(location.search);
/** Somebody else's name, when their profile led here. */
const named = address.get("player")?.trim();
const list = byId("matches");
const older = byId("older");
const status = byId("history-status");
/** @type {{player: string, filters: string, next: string | null} | null} What is being listed. */
let search = null;

/** @param {string} name As the server spells it. */
function showOwner(name) {
  fill(byId("history-title"), ...withElements(_("%(name)s’s matches"), { name: profileLink(name) }));
  document.title = `${byId("history-title").textContent} · ${siteName}`;
}

async function loadPage() {
  const asked = search;
  if (!asked?.next) return;
  const filtered = Object.keys(chosenFilters()).length > 0;
  try {
    if (named && !list.childElementCount) {
      asked.player = (await session.ask(`users/${encodeURIComponent(named)}/`)).username;
      showOwner(asked.player);
    }
    const page = await session.ask(`matches/${asked.next}`);
    if (asked !== search) return;
    for (const match of page.results) list.append(matchRow(match, asked.player));
    asked.next = nextQuery(page);
    const empty = !list.childElementCount;
    status.textContent = empty && filtered ? _("No match fits these filters.") : "";
    byId("no-matches").hidden = !empty || filtered;
    byId("filter-panel").hidden = empty && !filtered;
    byId("downloads").hidden = empty;
  } catch (error) {
    const refusal = asRefusal(error);
    if (asked !== search) return;
    status.textContent = Object.values(refusal.fields).flat().join(" ") || refusal.message;
    if (refusal.status === 400 || refusal.status === 404) asked.next = null;
  }
  byId("loading").hidden = true;
  older.hidden = !asked.next;
  older.textContent = list.childElementCount ? _("Show older matches") : _("Try again");
}

function startSearch() {
  const player = named || session.currentUser()?.username;
  const chosen = new URLSearchParams(chosenFilters());
  byId("clear-filters").hidden = !`${chosen}`;
  if (named) chosen.set("player", named);
  history.replaceState(null, "", `${chosen}` ? `?${chosen}` : location.pathname);

  list.replaceChildren();
  byId("signed-out").hidden = Boolean(player);
  byId("filter-panel").hidden = !player;
  byId("no-matches").hidden = byId("downloads").hidden = older.hidden = true;
  status.textContent = player ? contradiction() : "";
  byId("loading").hidden = !player || Boolean(contradiction());
  search = null;
  if (!player || contradiction()) return;
  const filters = `${apiQuery(player)}`;
  search = { player, filters, next: `?${filters}` };
  loadPage();
}

startShell();
setFilters(address);
byId("filter-panel", HTMLDetailsElement).open =
  Object.keys(chosenFilters()).length > 0 || matchMedia("(min-width: 40rem)").matches;
byId("filters").addEventListener("change", startSearch);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("clear-filters").addEventListener("click", () => {
  setFilters(new URLSearchParams());
  startSearch();
});
onPress(older, loadPage);
for (const format of ["csv", "ndjson"]) {
  onPress(byId(`download-${format}`), async () => {
    if (!search) return;
    const route = `matches/export/?${search.filters}&format=${format}`;
    await download(route, `matches-${search.player}.${format}`);
  });
}
session.onUser(startSearch);
