/**
 * Keeps what every page shows beside its own subject up to date: after a gap in the socket, since
 * events were missed in it, and whenever the server says that something has changed.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Status} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { checkBlocks } from "../core/blocks.js";
import { withSectionTexts } from "../core/importing.js";
import * as session from "../core/session.js";
import { showAnnouncement } from "./announcement.js";
import { toastRefusal } from "./notices.js";
import { showSanctions } from "./sanctions.js";
import { countInTitle } from "./title.js";
import { showWaiting } from "./waiting.js";

const FRESH_PAGE_MS = 3000;
const HIDDEN_REFRESH_MS = 30_000;
const NEWS = /** @type {const} */ (["sanction", "status_changed", "your_turn"]);
let hasHadTournaments = false;

/** @param {number} count Whoever is in none loads none of their code. */
async function followTournaments(count) {
  hasHadTournaments ||= count > 0;
  if (hasHadTournaments) (await withSectionTexts("tournaments", () => import("../tournaments/call.js")).catch(toastRefusal))?.refresh();
}

/** @param {Connection} connection */
async function ask(connection) {
  try {
    const status = /** @type {Status} */ (await connection.deliver("status"));
    if (status.user) session.updateUser(status.user);
    checkBlocks(status.blocked);
    showAnnouncement(status.announcement);
    showSanctions(status.sanctions);
    showWaiting(status.waiting);
    followTournaments(status.tournaments);
  } catch (error) {
    asRefusal(error); // Somebody else signed in, and their hello asks again.
  }
}

/**
 * Most pages have no socket in a hidden tab, of which only the title can be seen.
 * @param {Connection} connection
 */
async function countWithoutSocket(connection) {
  const isNeeded = () => document.hidden && !connection.isOnline && session.currentUser();
  try {
    if (!isNeeded()) return;
    const { turns, challenges, requests, pairings } = await session.ask("me/waiting/");
    if (isNeeded()) countInTitle(turns + challenges + requests + pairings);
    followTournaments(pairings);
  } catch (error) {
    asRefusal(error); // The next try is soon.
  }
}

/** @param {Connection} connection */
export function followStatus(connection) {
  // Events that come while an answer is due share one more question.
  let [asking, outdated] = [false, false];
  async function update() {
    outdated = true;
    if (asking) return;
    asking = true;
    try {
      while (outdated) {
        outdated = false;
        await ask(connection);
      }
    } finally {
      asking = false;
    }
  }
  /** @type {string | number | undefined} */
  let userId;
  session.onUser((user) => {
    if (!user || (userId && userId !== user.id)) showWaiting();
    userId = user?.id;
  });
  let greeted = false;
  connection.onHello(() => {
    // A fresh page has brought everything but the counts, and those are a user's.
    if (userId || greeted || performance.now() > FRESH_PAGE_MS) update();
    greeted = true;
  });
  for (const name of NEWS) connection.on(name, update);
  setInterval(() => countWithoutSocket(connection), HIDDEN_REFRESH_MS);
}
