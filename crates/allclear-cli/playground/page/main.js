/** Puts the page together. `model/` holds the game, and each module of `ui/` one part of the page. */

import * as api from "./api.js";
import { firstOf } from "./model/game.js";
import { Session } from "./model/session.js";
import * as storage from "./model/storage.js";
import { Tasks } from "./model/tasks.js";
import { setUpAddress } from "./ui/address.js";
import { button, watch } from "./ui/dom.js";
import { attempt, on, showProblem } from "./ui/events.js";
import { setUpGenerator } from "./ui/generator.js";
import { setUpKeys } from "./ui/keys.js";
import { setUpOpener } from "./ui/opener.js";
import { setUpPack } from "./ui/pack.js";
import { setUpRules } from "./ui/rules.js";
import { setUpSaver } from "./ui/saver.js";
import { setUpSettings } from "./ui/settings.js";
import { setUpSolution } from "./ui/solution.js";
import { setUpSolver } from "./ui/solver.js";
import { setUpStage } from "./ui/stage.js";
import { setUpStatus } from "./ui/status.js";
import { setUpTransport } from "./ui/transport.js";

/** @param {Session} session */
function setUpTabs(session) {
  for (const tab of /** @type {const} */ (["land", "panel"])) {
    const control = button(`to-${tab}`);
    on(control, "click", () => session.showTab(tab));
    watch(
      session,
      () => [session.tab],
      () => (control.ariaPressed = `${tab === session.tab}`),
    );
  }
}

button("dismiss").addEventListener("click", () => showProblem(null));

await attempt(async () => {
  const saved = storage.load();
  // At the address that the page itself last wrote, the stored session is the same game or newer.
  const isReload = location.hash !== "" && location.hash === saved?.address;
  const [session, tasks] = [new Session(saved), new Tasks()];
  await session.showTab(session.tab);
  const opening = await api.opening();
  if (opening.puzzles.length > 0 && !isReload) await session.open(() => firstOf(opening));

  setUpTabs(session);
  setUpStage(session);
  setUpStatus(session, tasks);
  setUpTransport(session);
  setUpSolver(session, tasks);
  setUpSolution(session);
  setUpRules(session);
  setUpSettings(session);
  setUpGenerator(session, tasks);
  setUpPack(session);
  setUpOpener(session);
  setUpKeys(session);
  await Promise.all([
    setUpSaver(session, tasks),
    setUpAddress(session, isReload ? "" : location.hash),
  ]);
});
