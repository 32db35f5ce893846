/** Declaring the account a bot. */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { confirm } from "../ui/confirm.js";
import { byId } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";

async function declare() {
  const sure = await confirm({
    title: _("Make %(name)s a bot for good?", { name: session.currentUser()?.username ?? "" }),
    text: _("This cannot be undone. The account leaves the leaderboard, and can never use quick match."),
    yes: _("Make it a bot"),
    no: _("Cancel"),
  });
  if (!sure) return;
  await session.ask("me/bot/", { body: {} });
  await session.refresh();
}

export function bindBotDeclaration() {
  onPress(byId("declare-bot"), declare);
  session.onUser((user) => {
    byId("not-a-bot").hidden = Boolean(user?.bot);
    byId("is-a-bot").hidden = !user?.bot;
  });
}
