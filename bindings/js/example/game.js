/** A game of Lights Out that knows nothing of allclear. */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const [board, hintButton, message] = ["board", "hint", "message"].map(byId);

export const lights = [
  [1, 1, 0, 1, 1],
  [1, 0, 1, 0, 1],
  [0, 1, 1, 1, 0],
  [1, 0, 1, 0, 1],
  [1, 1, 0, 1, 1],
];

const cells = lights.flatMap((line, row) => line.map((_, col) => ({ row, col })));

export const buttons = cells.map(({ row, col }) => {
  const button = board.appendChild(document.createElement("button"));
  button.ariaLabel = `Row ${row + 1}, column ${col + 1}`;
  button.onclick = () => {
    for (const cell of cells) {
      if (Math.abs(cell.row - row) + Math.abs(cell.col - col) <= 1) lights[cell.row][cell.col] ^= 1;
    }
    draw();
  };
  return button;
});

function draw() {
  for (const [index, state] of lights.flat().entries()) {
    buttons[index].ariaPressed = `${state === 1}`;
    buttons[index].className = "";
  }
  message.textContent = lights.flat().includes(1) ? "" : "You won!";
}

draw();
