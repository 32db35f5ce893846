/**
 * Keeps what every page shows beside its own subject up to date: after each connection, since
 * events were missed without one, and whenever the server says that something has changed.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Status} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { checkBlocks } from "../core/blocks.js";
import * as session from "../core/session.js";
import { showAnnouncement } from "./announcement.js";
import { showSanctions } from "./sanctions.js";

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
  connection.onHello(update);
  connection.on("sanction", update);
  connection.on("status_changed", update);
}
