import { solve } from "allclear";

import { board, buttons, hintButton, lights, message } from "./game.js";

// A press makes the hint that is on its way useless.
let search = new AbortController();
board.addEventListener("click", () => search.abort());

hintButton.addEventListener("click", async () => {
  search.abort();
  const { signal } = (search = new AbortController());
  try {
    const { status, moves } = await solve(lights, { timeLimit: 2, signal });
    if (moves?.length) {
      buttons[moves[0] - 1].classList.add("hinted");
      message.textContent = `${status === "optimal" ? "" : "At most "}${moves.length} to go.`;
    } else if (status === "impossible") {
      message.textContent = "This board cannot be solved.";
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
});
