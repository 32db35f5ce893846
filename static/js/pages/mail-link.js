/** A link from a mail. It acts only on a press, since mail scanners open links too. */
import { Refusal, request } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { byId } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";

startShell();
// A second link, opened in this tab, loads no new page by itself.
addEventListener("hashchange", () => location.reload());
onSubmit("link-form", async () => {
  const form = byId("link-form");
  const token = /^#([\w:-]{1,200})/.exec(location.hash.replaceAll("%3A", ":"))?.[1];
  if (!token) throw new Refusal(400, { message: _("This link is incomplete. Copy all of it.") });
  if ("confirming" in form.dataset) await request("mail/confirm/", { body: { token } });
  else await request(`mail/unsubscribe/${token}/`, { method: "POST" });
  form.hidden = true;
  byId("link-done").hidden = false;
  byId("link-done").focus();
});
