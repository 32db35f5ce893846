/**
 * Keeps the player's challenges and offers up to date, on every page. What draws them is loaded
 * only once there are some.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Challenges} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { withRetries } from "../core/importing.js";
import * as session from "../core/session.js";
import { toastRefusal } from "../ui/notices.js";
import { onWaiting } from "../ui/waiting.js";

/** @param {Connection} connection */
export function followChallenges(connection) {
  let loads = 0;
  let isDrawn = false;
  const screens = () => ((isDrawn = true), withRetries(() => import("./screens.js")).catch(toastRefusal));

  async function load() {
    const own = ++loads;
    try {
      /** @type {Challenges} */
      const all = session.currentUser()
        ? await connection.deliver("challenges", {}, [], () => own === loads)
        : { challenges: [], offers: [], declined: [] };
      if (own !== loads || !(isDrawn || Object.values(all).flat().length)) return;
      const loaded = await screens();
      if (own === loads) loaded?.draw(all);
    } catch (error) {
      asRefusal(error); // Somebody else signed in, and their counts ask again.
    }
  }

  onWaiting(({ challenges }) => (challenges || isDrawn || document.getElementById("challenges")) && load());
  // The counts leave out a room that the player has already entered, where the other may yet turn up.
  connection.onHello(({ room }) => room?.reserved && load());
  connection.on("challenge", async ({ challenge }) => (await screens())?.hear(challenge));
  connection.on("offer", async ({ offer }) => offer.match && (await screens())?.hearOfTaken(offer));
}
