/** Changing the password and the e-mail address. */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, setText } from "../ui/dom.js";
import { onSubmit, press } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { syncMail } from "./mail.js";
import { reloadTokens } from "./tokens.js";

/** @param {string} email */
function drawEmail(email) {
  const text = email ? _("Your address is %(email)s.", { email }) : _("You have given none.");
  setText(byId("current-email"), text);
}

export function bindCredentials() {
  onSubmit("password-form", async (fields) => {
    await session.changePassword(fields);
    byId("password-form", HTMLFormElement).reset();
    toast(_("Your password is changed, and your other devices are signed out."));
    reloadTokens();
  });
  onSubmit("email-form", async ({ email = "", password }) => {
    await session.ask("me/email/", { method: "PUT", body: { email, password } });
    byId("email-form", HTMLFormElement).reset();
    drawEmail(`${email}`);
    syncMail();
    toast(email ? _("Your address is saved.") : _("Your address is removed."));
  });
  session.onUser((user) => {
    // Tells a password manager which account the new password is for.
    byId("password-owner", HTMLInputElement).defaultValue = user?.username ?? "";
    if (user?.guest !== false) return setText(byId("current-email"), "");
    const load = async () => drawEmail((await session.ask("me/")).email);
    press(byId("current-email"), load, byId("email-form-error"));
  });
}
