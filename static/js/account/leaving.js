/** Signing out everywhere, taking one's data, and deleting the account. */
import * as session from "../core/session.js";
import { confirm } from "../ui/confirm.js";
import { byId, el, setText } from "../ui/dom.js";
import { onPress, onSubmit } from "../ui/forms.js";
import { toast } from "../ui/notices.js";

const SAVING_MS = 60_000;

async function signOutEverywhere() {
  const sure = await confirm({
    title: "Sign out everywhere?",
    text: "Every device is signed out, this one too, and your API tokens stop working.",
    yes: "Sign out everywhere",
    no: "Cancel",
  });
  if (!sure) return;
  await session.endAt("auth/logout-everywhere/", {});
  toast("You are signed out everywhere.");
}

async function download() {
  // A plain link cannot carry the access token.
  const href = URL.createObjectURL(await session.ask("me/data/", { file: true }));
  el("a", { href, download: "my-data.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

export function bindLeaving() {
  const dialog = byId("delete", HTMLDialogElement);
  onPress(byId("sign-out-everywhere"), signOutEverywhere);
  onPress(byId("download-data"), download, byId("download-error"));
  byId("open-delete").addEventListener("click", () => dialog.showModal());
  byId("delete-cancel").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => byId("delete-form", HTMLFormElement).reset());
  onSubmit("delete-form", async (fields) => {
    await session.endAt("me/delete/", fields);
    dialog.close();
    toast("Your account is deleted.");
  });
  session.onUser((user) => {
    setText(byId("delete-name"), user?.username ?? "");
    byId("delete-form-password", HTMLInputElement).disabled = Boolean(user?.guest);
  });
}
