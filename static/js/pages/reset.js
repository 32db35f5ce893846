/** Choosing a new password. The token is in the link's fragment, which no server log sees. */
import { Refusal, asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, el, fill, setText, withElements } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";
import { mayLeaveAccount } from "../ui/switching.js";

const INCOMPLETE = _("This link is incomplete. Copy all of it, or ask for a new one.");

startShell();
if (!location.hash) setText(byId("reset-form-error"), INCOMPLETE);
onSubmit("reset-form", async (fields) => {
  const token = location.hash.slice(1);
  if (!token) throw new Refusal(400, { message: INCOMPLETE });
  // A token begins with its owner's id. Whoever resets their own password keeps their seat.
  const isOwn = token.startsWith(`${(await session.whenKnown())?.id}.`);
  if (!isOwn && !(await mayLeaveAccount("sign_in"))) return;
  try {
    await session.resetPassword({ ...fields, token });
  } catch (error) {
    const faults = asRefusal(error).fields.token;
    throw faults ? new Refusal(400, { message: faults.join(" ") }) : error;
  }
  history.replaceState(null, "", location.pathname);
  const done = _("Your password is changed. You are signed in as %(name)s, and signed out everywhere else.");
  const name = el("b", {}, session.currentUser()?.username);
  fill(byId("reset-name"), ...withElements(done, { name }));
  byId("reset-form").hidden = true;
  byId("reset-done").hidden = false;
});
