/**
 * All that the page shows: a history of games for each tab, and the view of the current game.
 *
 * Every act waits its turn, and so applies to what the one before it left. Nothing changes until
 * the back end has described the result, so an act that fails loses nothing. The event `act` comes
 * when the user asks for one, and `change` after each turn.
 */

import * as api from "../api.js";
import { EXAMPLES } from "./examples.js";
import { newGame, tabOf, withMove, withSolution } from "./game.js";
import { History } from "./history.js";
import { Proofs, keyOf } from "./proofs.js";
import { Queue } from "./queue.js";
import { toolsFor } from "./tools.js";

/** @import { Advice, Game, Move, Position, Puzzle, Result, Tab, Tool, View } from "../types.js" */
/** @import { Saved } from "./storage.js" */

export class Session extends EventTarget {
  /** @type {Tool} What a tap on a cell does. */
  tool = "play";
  /** @type {Advice | null} */
  advice = null;
  /** @type {View | undefined} */
  #view;
  /** Aborts when another position is shown. */
  #position = new AbortController();
  /** @type {Puzzle | undefined} The last puzzle that was searched briefly for its par. */
  #glanced;
  #queue = new Queue(() => {
    if (!this.#view) return;
    this.dispatchEvent(new Event("change"));
    this.#glance();
  });

  /**
   * It has no view until a tab is shown.
   * @param {Saved} [saved]
   */
  constructor(saved) {
    super();
    /** @type {Tab} */
    this.tab = saved?.tab ?? "panel";
    this.proofs = saved?.proofs ?? new Proofs();
    this.histories = saved?.histories ?? {
      land: new History([newGame(EXAMPLES.land)]),
      panel: new History([newGame(EXAMPLES.panel)]),
    };
  }

  get history() {
    return this.histories[this.tab];
  }

  get game() {
    return this.history.current;
  }

  get view() {
    if (!this.#view) throw new Error("No game is on show yet.");
    return this.#view;
  }

  /** Whether every act so far has taken effect. */
  get isIdle() {
    return this.#queue.isEmpty;
  }

  /** The current puzzle as others should get it, with no par that is known to be wrong. */
  get document() {
    return { ...this.game.puzzle, par: this.view.par ?? this.view.stated_par ?? undefined };
  }

  /** @returns {Position} */
  get position() {
    const { puzzle, moves, at } = this.game;
    return { puzzle, moves: moves.slice(0, at), next: moves[at], known: this.view.known };
  }

  /**
   * A stored game that the back end refuses gives way to the tab's example.
   * @param {Tab} tab
   */
  showTab(tab) {
    return this.#act(async () => {
      if (this.#view && tab === this.tab) return;
      this.tool = "play";
      await this.#revisit(this.histories[tab].current).catch(() =>
        this.#add(newGame(EXAMPLES[tab])),
      );
    });
  }

  /** @param {(current: Game) => Game | undefined | Promise<Game | undefined>} choose */
  open(choose) {
    return this.#act(async () => {
      const game = await choose(this.game);
      if (!game) return;
      await this.#add(game);
      this.tool = "play";
    });
  }

  /**
   * @param {(game: Game) => Game | Promise<Game>} change
   * @param {Tool} [tool] The one to go on with.
   */
  edit(change, tool) {
    return this.#act(async () => {
      await this.#edit(await change(this.game));
      if (tool) await this.#take(tool);
    });
  }

  /** @param {Tool} tool */
  pick(tool) {
    return this.#act(() => this.#take(tool));
  }

  /**
   * Makes the first legal move that `choose` accepts, or else edits with the tool in hand.
   * @param {(move: Move) => boolean} choose
   * @param {(puzzle: Puzzle, tool: Tool) => Puzzle} change
   */
  tap(choose, change = (puzzle) => puzzle) {
    return this.#act(() =>
      this.tool === "play"
        ? this.#play(choose)
        : this.#edit(newGame(change(this.game.puzzle, this.tool))),
    );
  }

  /**
   * Goes along the line of moves, which is nothing to undo.
   * @param {(at: number) => number} place
   */
  seek(place) {
    return this.#act(() => this.#seek(place));
  }

  /**
   * One step of playback, which is no act of the user's.
   * @param {number} moves
   */
  advance(moves) {
    return this.#queue.add(() => this.#seek((at) => at + moves));
  }

  /**
   * Undoes with -1, and redoes with 1.
   * @param {number} offset
   */
  travel(offset) {
    return this.#act(async () => {
      const game = this.history.peek(offset);
      if (game) await this.#revisit(game, offset);
    });
  }

  /** The position once the earlier acts have taken effect, and a signal of its being left. */
  settled() {
    return this.#act(() => {
      const { position, document, view } = this;
      return { position, document, view, left: this.#position.signal };
    });
  }

  /**
   * Takes in the result of a search, unless its position has been left.
   * @param {Result} result
   * @param {"hint" | "solve"} wanted
   * @param {AbortSignal} left
   */
  learn({ answer, summary, hint, plan, known }, wanted, left) {
    return this.#act(async () => {
      left.throwIfAborted();
      this.proofs.set(this.game.puzzle, known);
      this.#view = await api.view({ ...this.position, known });
      this.tool = "play";
      if (!hint) this.advice = { text: summary, witness: answer.witness };
      else if (wanted === "hint") this.advice = { text: hint, hint: plan[0] };
      else await this.#add(withSolution(this.game, plan, summary));
    });
  }

  /**
   * @template T
   * @param {() => T | Promise<T>} step
   */
  #act(step) {
    this.dispatchEvent(new Event("act"));
    return this.#queue.add(step);
  }

  /** @param {(move: Move) => boolean} choose */
  async #play(choose) {
    const move = this.view.legal.find(choose);
    if (!move || this.view.solved) return;
    await this.#add(withMove(this.game, move.name, this.view.ordered));
    const { pack, level, solution } = this.game;
    if (pack && level !== undefined && this.view.solved && !solution) {
      pack.cleared = [...new Set([...pack.cleared, level])];
    }
  }

  /**
   * An edit that changes nothing leaves the game as it is.
   * @param {Game} game
   */
  async #edit(game) {
    const shown = await this.#describe(game);
    if (keyOf(shown.game.puzzle) !== keyOf(this.game.puzzle)) this.#push(shown);
  }

  /**
   * Edits are made on the start, so that is what must be on show.
   * @param {Tool} tool
   */
  async #take(tool) {
    if (!toolsFor(this.game.puzzle).includes(tool)) return;
    if (tool !== "play") await this.#seek(() => 0);
    this.tool = tool;
    this.advice = null;
  }

  /** @param {(at: number) => number} place */
  async #seek(place) {
    const { game } = this;
    const at = Math.max(0, Math.min(place(game.at), game.moves.length));
    if (at !== game.at) await this.#revisit({ ...game, at });
  }

  /** @param {Game} game */
  async #add(game) {
    this.#push(await this.#describe(game));
  }

  /**
   * A tab's pack stays at hand until another is opened.
   * @param {{ game: Game, view: View }} shown
   */
  #push({ game, view }) {
    const history = this.histories[tabOf(game.puzzle)];
    history.push({ ...game, pack: game.pack ?? history.current.pack });
    this.#show(view);
  }

  /** @param {Game} wanted */
  async #revisit(wanted, offset = 0) {
    const { game, view } = await this.#describe(wanted);
    this.histories[tabOf(game.puzzle)].replace(game, offset);
    this.#show(view);
  }

  /**
   * The view of a game, and the game with its puzzle in the back end's own writing.
   * @param {Game} game
   */
  async #describe(game) {
    const { puzzle, moves, at } = game;
    const position = { puzzle, moves: moves.slice(0, at), next: moves[at] };
    if (this.#view && puzzle === this.game.puzzle) {
      return { game, view: await api.view({ ...position, known: this.view.known }) };
    }
    let view = await api.view({ ...position, known: {} });
    const known = this.proofs.get(view.puzzle);
    if (known) view = await api.view({ ...position, known });
    return { game: { ...game, puzzle: view.puzzle }, view };
  }

  /** @param {View} view */
  #show(view) {
    this.#position.abort();
    this.#position = new AbortController();
    this.#view = view;
    this.tab = tabOf(view.puzzle);
    this.advice = null;
    if (this.game.at > 0 || !toolsFor(view.puzzle).includes(this.tool)) this.tool = "play";
    // A win may be the shortest solution that is known.
    if (view.solved && this.game.at > 0) this.proofs.set(view.puzzle, view.known);
  }

  /** A new puzzle is drawn first, and its par looked for once nothing else is waiting. */
  #glance() {
    if (!this.isIdle || this.#glanced === this.game.puzzle || this.view.par !== null) return;
    this.#glanced = this.game.puzzle;
    void this.#queue.add(async () => {
      // The next act reports a back end that has gone.
      this.#view = await api.view({ ...this.position, glance: true }).catch(() => this.view);
    });
  }
}
