/** @import {Connection} from "../core/connection.js" */
import { confirm } from "../ui/confirm.js";

/**
 * The host's way to be rid of somebody.
 * @param {Connection} connection
 * @param {string} username
 */
export async function removePerson(connection, username) {
  const sure = await confirm({
    title: `Remove ${username}?`,
    text: "They cannot come back to this room.",
    yes: "Remove them",
    no: "Cancel",
  });
  if (sure) await connection.call("kick", { username });
}
