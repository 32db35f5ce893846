/** Asking for a link that resets a password. */
import { request } from "../core/api.js";
import { byId } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";

startShell();
// A site that sends no mail has no form.
if (document.getElementById("forgot-form")) {
  onSubmit("forgot-form", async (body) => {
    byId("forgot-sent").hidden = true;
    await request("auth/forgot/", { body });
    byId("forgot-sent").hidden = false;
  });
}
