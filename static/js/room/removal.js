/**
 * @import {Connection} from "../core/connection.js"
 * @import {Person} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { confirm } from "../ui/confirm.js";

/**
 * The host's way to be rid of somebody.
 * @param {Connection} connection
 * @param {Person} person
 */
export async function removePerson(connection, { username, user_id }) {
  const sure = await confirm({
    title: _("Remove %(name)s?", { name: username }),
    text: _("They cannot come back to this room."),
    yes: _("Remove them"),
    no: _("Cancel"),
  });
  if (sure) await connection.call("kick", { username, user_id });
}
