/** The form for a new room. */
import * as session from "../core/session.js";
import { byId } from "../ui/dom.js";

/** Switches off the options that the server would refuse. */
function restrict() {
  const registered = session.currentUser()?.guest === false;
  const timed = !byId("no-clock", HTMLInputElement).checked;
  byId("create-name", HTMLInputElement).disabled = !registered;
  byId("create-rated", HTMLInputElement).disabled = !registered || !timed;
  byId("create-stand-in", HTMLInputElement).disabled = !timed;
  byId("create-register").hidden = registered;
}

export function bindPlan() {
  session.onUser(restrict);
  byId("create").addEventListener("change", restrict);
}

/**
 * The arguments of `create_room`.
 * @param {Record<string, FormDataEntryValue>} fields
 */
export const planFrom = (fields) => ({
  name: fields.name,
  public: "public" in fields,
  start: fields.start,
  options: {
    turn_seconds: Number(fields.seconds) || null,
    on_timeout: fields.on_timeout ?? "skip",
    spectators: "spectators" in fields,
    rated: "rated" in fields,
  },
});
