/** Changing one's name. */
import { _, locale } from "../core/i18n.js";
import * as session from "../core/session.js";
import { confirm } from "../ui/confirm.js";
import { byId, setText } from "../ui/dom.js";
import { onSubmit, press } from "../ui/forms.js";
import { toast } from "../ui/notices.js";

/** @param {{next_change_at: string | null}} answer */
function draw({ next_change_at: due }) {
  byId("name-change").hidden = Boolean(due);
  byId("name-wait").hidden = !due;
  if (!due) return;
  const time = new Date(due).toLocaleString(locale, { dateStyle: "long", timeStyle: "short" });
  setText(byId("name-wait"), _("You can change your name again from %(time)s.", { time }));
}

/** @param {Record<string, FormDataEntryValue>} fields */
async function change({ username = "" }) {
  const sure = await confirm({
    title: _("Change your name to %(name)s?", { name: `${username}`.trim() }),
    text: _("You cannot change it again for 30 days."),
    yes: _("Change it"),
    no: _("Cancel"),
  });
  if (!sure) return;
  const answer = await session.ask("me/name/", { method: "PUT", body: { username } });
  byId("name-form", HTMLFormElement).reset();
  draw(answer);
  session.updateUser(answer.user);
  toast(_("Your name is now %(name)s.", { name: answer.user.username }));
}

export function bindName() {
  onSubmit("name-form", change);
  // Also after a change in another tab, or by a moderator.
  session.onUser((user) => {
    if (user?.guest !== false) return;
    press(byId("name-wait"), async () => draw(await session.ask("me/name/")), byId("name-form-error"));
  });
}
