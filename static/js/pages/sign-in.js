/** The pages for signing in and for creating an account. */
import * as session from "../core/session.js";
import { byId } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { connection, startShell } from "../ui/shell.js";
import { mayLeaveAccount } from "../ui/switching.js";

/** @param {Record<string, FormDataEntryValue>} fields */
async function signIn(fields) {
  if (await mayLeaveAccount("sign_in")) await session.signIn(fields);
}

/** @param {Record<string, FormDataEntryValue>} fields */
async function register(fields) {
  // A guest becomes the new account, and so loses nothing.
  const isGuest = (await session.whenKnown())?.guest;
  if (isGuest || (await mayLeaveAccount("sign_in"))) await session.createAccount(fields);
}

startShell();
if (document.getElementById("register-form")) onSubmit("register-form", register);
if (document.getElementById("sign-in-form")) onSubmit("sign-in-form", signIn);

session.onUser((user) => {
  byId("guest-note").hidden = !user?.guest;
  byId("sign-in-link").hidden = true;
  if (!user || user.guest) return;
  // A match that is waiting for this player must start on the next page, which can lead them to it.
  connection.stop();
  // The server has checked that this link stays on the site.
  const next = new URL(byId("next-link", HTMLAnchorElement).href);
  next.hash ||= location.hash; // A redirect to this page leaves the link's fragment here.
  location.replace(next);
});
