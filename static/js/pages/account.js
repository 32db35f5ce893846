/** The account's page. Each section has a module in ../account/. */
import { bindAvatars } from "../account/avatar.js";
import { bindBlocked } from "../account/blocked.js";
import { bindBotDeclaration } from "../account/bot.js";
import { bindChallengers } from "../account/challengers.js";
import { bindCredentials } from "../account/credentials.js";
import { bindLeaving } from "../account/leaving.js";
import { bindMail } from "../account/mail.js";
import { bindName } from "../account/name.js";
import { bindTokens } from "../account/tokens.js";
import * as session from "../core/session.js";
import { byId } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";

startShell();
bindAvatars();
bindName();
bindCredentials();
bindMail();
bindChallengers();
bindBlocked();
bindTokens();
bindBotDeclaration();
bindLeaving();
session.onUser((user) => {
  byId("account-sections").hidden = !user;
  byId("no-account").hidden = Boolean(user);
  byId("guest-account").hidden = !user?.guest;
  for (const part of document.querySelectorAll("[data-registered]")) {
    part.toggleAttribute("hidden", Boolean(user?.guest));
  }
});
