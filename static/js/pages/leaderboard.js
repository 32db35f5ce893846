import { asRefusal, request } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { onRecordsChange } from "../records/live.js";
import { nextQuery } from "../records/paging.js";
import { earlier, returnToPlace, setQuery } from "../records/place.js";
import { profileLink } from "../records/players.js";
import { afterPress, showRows } from "../records/rows.js";
import { byId, el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";

const choices = [...byId("rated-games").querySelectorAll("input")];
const rows = byId("leaders");
const provisionalRows = byId("provisional");
const more = byId("more");
const status = byId("leaderboard-status");
/**
 * What is being listed, and its next page's query. The provisional ratings follow the settled.
 * @typedef {{user_id: number, username: string, rating: number, provisional: boolean, matches: number}} Leader
 * @type {{game: string, leaders: Leader[], next: string | null, provisional: boolean, wanted: number}}
 */
let listing = { game: "", leaders: [], next: null, provisional: false, wanted: 0 };
/** @type {{game: string, rating: number, provisional: boolean}[]} */
let ownRatings = [];

/**
 * @param {Leader} leader
 * @param {number} index
 */
function leaderRow({ user_id, username, rating, provisional, matches }, index) {
  const rank = provisional ? "–" : `${index + 1}`;
  const cells = [rank, profileLink(username), `${rating}${provisional ? "?" : ""}`, `${matches}`];
  return el("tr", { "data-user": `${user_id}` }, ...cells.map((cell) => el("td", {}, cell)));
}

function showOwnStanding() {
  for (const row of byId("ranking").querySelectorAll("tr")) {
    row.classList.toggle("mine", Number(row.dataset.user) === session.currentUser()?.id);
  }
  const own = ownRatings.find(({ game }) => game === listing.game);
  byId("own-rating").hidden = !own;
  if (!own) return;
  const { rating } = own;
  byId("own-rating").textContent = own.provisional
    ? _("Your rating, %(rating)s?, is still provisional. Play more rated matches to be ranked.", {
        rating,
      })
    : _("Your rating is %(rating)s.", { rating });
}

/** @param {string} fault Why the list is short, if something went wrong. */
function show(fault) {
  const { leaders, next } = listing;
  showRows(rows, leaders.filter(({ provisional }) => !provisional).map(leaderRow));
  showRows(provisionalRows, leaders.filter(({ provisional }) => provisional).map(leaderRow));
  status.textContent = fault;
  byId("loading").hidden = true;
  byId("ranking").hidden = !leaders.length;
  byId("provisional-title").hidden = !provisionalRows.childElementCount;
  byId("no-leaders").hidden = leaders.length > 0 || Boolean(fault);
  more.hidden = !next;
  more.textContent = fault ? _("Try again") : _("Show more");
  showOwnStanding();
}

/** The rows on the page stay until the new ones have arrived. */
async function loadPage() {
  const asked = listing;
  let fault = "";
  try {
    for (let enough = false; asked.next && !enough; ) {
      const answer = await request(`leaderboard/${asked.next}`);
      asked.leaders.push(...answer.results);
      asked.next = nextQuery(answer);
      enough = Boolean(asked.next) && asked.leaders.length >= asked.wanted;
      if (!asked.next && !asked.provisional) {
        asked.provisional = true;
        asked.next = `?game=${asked.game}&provisional=true`;
      }
    }
  } catch (error) {
    fault = asRefusal(error).message;
  }
  await afterPress();
  if (asked !== listing) return;
  show(fault);
  if (!fault) returnToPlace(() => ({ rows: listing.leaders.length }));
}

/**
 * @param {string} game
 * @param {number} wanted How many rows to load at least.
 */
function list(game, wanted) {
  listing = { game, leaders: [], next: `?game=${game}`, provisional: false, wanted };
  loadPage();
}

/**
 * @param {HTMLInputElement} choice
 * @param {number} wanted
 */
function showGame(choice, wanted = 0) {
  choice.checked = true;
  setQuery(choice === choices[0] ? "" : `game=${choice.value}`);
  status.textContent = "";
  byId("ranking").hidden = byId("no-leaders").hidden = more.hidden = true;
  byId("loading").hidden = false;
  list(choice.value, wanted);
  showOwnStanding();
}

async function loadOwnRatings() {
  // The list is of use without them, so a failure goes unsaid.
  const me = session.currentUser()?.guest === false ? await session.ask("me/").catch(asRefusal) : null;
  ownRatings = me?.ratings ?? [];
  showOwnStanding();
}

startShell();
onPress(more, loadPage);
for (const choice of choices) choice.addEventListener("change", () => showGame(choice));
const linked = new URLSearchParams(location.search).get("game");
showGame(choices.find(({ value }) => value === linked) ?? choices[0], earlier.rows);
session.onUser(loadOwnRatings);
onRecordsChange(() => {
  list(listing.game, Math.max(listing.wanted, listing.leaders.length));
  loadOwnRatings();
});
