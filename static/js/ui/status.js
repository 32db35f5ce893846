/**
 * Keeps what every page shows beside its own subject up to date: after a gap in the socket, since
 * events were missed in it, and whenever the server says that something has changed.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Status} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { checkBlocks } from "../core/blocks.js";
import * as session from "../core/session.js";
import { showAnnouncement } from "./announcement.js";
import { showSanctions } from "./sanctions.js";

const FRESH_PAGE_MS = 3000;

/** @param {Connection} connection */
export function followStatus(connection) {
  async function update() {
    try {
      const status = /** @type {Status} */ (await connection.deliver("status"));
      if (status.user) session.updateUser(status.user);
      checkBlocks(status.blocked);
      showAnnouncement(status.announcement);
      showSanctions(status.sanctions);
    } catch (error) {
      asRefusal(error); // Somebody else signed in, and their hello asks again.
    }
  }
  let greeted = false;
  connection.onHello(() => {
    if (greeted || performance.now() > FRESH_PAGE_MS) update(); // Or else the page has just brought it.
    greeted = true;
  });
  connection.on("sanction", update);
  connection.on("status_changed", update);
}
