/**
 * A player's coins, and each change to them.
 *
 * @typedef {{time: string, kind: string, amount: number, balance: number, match: string | null}} Line
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, el } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { Purse, topUpInWords } from "../ui/purse.js";
import { connection } from "../ui/shell.js";
import { amount, dateAndTime, signed } from "../ui/words.js";
import { nextQuery, sized } from "./paging.js";
import { toneOf } from "./players.js";

const PAGE_SIZE = 5;
/** @type {Record<string, string>} */
const KINDS = {
  start: _("Starting coins"),
  top_up: _("Top-up"),
  match: _("Hand played"),
  void: _("Hand called off"),
};
const lines = byId("coin-lines");
const more = byId("more-coins");
const topUp = byId("next-top-up");
const purse = new Purse(connection, drawTopUp);
/** @type {{route: string, coins: number, next: string | null}} */
let ledger = { route: "", coins: 0, next: null };
let firstPage = Promise.resolve();

/** @param {Line} line */
function row({ time, kind, amount: change, balance, match }) {
  const what = KINDS[kind] ?? kind;
  const when = el("time", { class: "muted fine", datetime: time }, dateAndTime(time));
  return el(
    "tr",
    {},
    el("td", {}, match ? el("a", { class: "player-link", href: `/m/${match}` }, what) : what, when),
    el("td", { class: toneOf(change) }, signed(change)),
    el("td", {}, amount(balance)),
  );
}

async function loadPage() {
  const asked = ledger;
  try {
    const page = await session.ask(`${asked.route}${asked.next}`);
    if (asked !== ledger) return;
    lines.append(...page.results.map(row));
    const next = nextQuery(page);
    asked.next = next && sized(next, PAGE_SIZE);
  } finally {
    byId("coin-history").hidden = !lines.childElementCount;
    more.hidden = !ledger.next;
    more.textContent = lines.childElementCount ? _("Show more") : _("Try again");
  }
}

const showMore = () => press(more, loadPage, byId("coins-error"));
more.addEventListener("click", showMore);

function drawTopUp() {
  topUp.textContent = purse.coins && topUpInWords(purse.coins);
  topUp.hidden = !topUp.textContent;
}

/**
 * Resolves once the changes are on the page.
 * @param {{id: number, username: string, coins: number}} profile
 * @param {number} [rows] How many to begin with.
 */
export function showCoins({ id, username, coins }, rows = 0) {
  byId("balance").textContent = amount(coins);
  purse.follow(id === session.currentUser()?.id);
  drawTopUp();
  const route = `users/${encodeURIComponent(username)}/coins/`;
  if (route === ledger.route && coins === ledger.coins) return firstPage;
  ledger = { route, coins, next: sized("", Math.max(rows, PAGE_SIZE)) };
  lines.replaceChildren();
  firstPage = showMore();
  return firstPage;
}
