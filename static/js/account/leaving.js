/** Signing out everywhere, taking one's data, and deleting the account. */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { download } from "../records/download.js";
import { confirm } from "../ui/confirm.js";
import { byId, el, fill, withElements } from "../ui/dom.js";
import { onPress, onSubmit } from "../ui/forms.js";
import { toast } from "../ui/notices.js";

async function signOutEverywhere() {
  const sure = await confirm({
    title: _("Sign out everywhere?"),
    text: _("Every device is signed out, this one too, and your API tokens stop working."),
    yes: _("Sign out everywhere"),
    no: _("Cancel"),
  });
  if (!sure) return;
  await session.endAt("auth/logout-everywhere/", {});
  toast(_("You are signed out everywhere."));
}

export function bindLeaving() {
  const dialog = byId("delete", HTMLDialogElement);
  onPress(byId("sign-out-everywhere"), signOutEverywhere);
  const save = () => download("me/data/", "my-data.json");
  onPress(byId("download-data"), save, byId("download-error"));
  byId("open-delete").addEventListener("click", () => dialog.showModal());
  byId("delete-cancel").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => byId("delete-form", HTMLFormElement).reset());
  onSubmit("delete-form", async (fields) => {
    await session.endAt("me/delete/", fields);
    dialog.close();
    toast(_("Your account is deleted."));
  });
  session.onUser((user) => {
    const name = el("bdi", {}, user?.username);
    fill(byId("delete-title"), ...withElements(_("Delete %(name)s for good?"), { name }));
    byId("delete-form-password", HTMLInputElement).disabled = Boolean(user?.guest);
  });
}
