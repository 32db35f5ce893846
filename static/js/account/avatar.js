/** Choosing an avatar. */
import * as session from "../core/session.js";
import { byId } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";

export function bindAvatars() {
  const buttons = [...byId("avatars").querySelectorAll("button")];
  for (const button of buttons) {
    onPress(button, () => session.changeAvatar(button.value), byId("avatars-error"));
  }
  session.onUser((user) => {
    for (const button of buttons) {
      button.setAttribute("aria-pressed", `${button.value === user?.avatar}`);
    }
  });
}
