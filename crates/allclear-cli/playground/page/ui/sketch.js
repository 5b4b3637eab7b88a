/**
 * A dense board as one picture. A browser takes a third of a second to restyle and paint 4,096
 * cells, and next to no time for a few long paths. They take their colours from the cells' classes.
 */

/** @import { Look, Shape } from "../types.js" */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
function makeSvg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {Shape} shape
 * @param {Look[]} looks
 */
export function sketch({ rows, cols }, looks) {
  /** @type {Map<string, { look: Look, squares: string, dots: string }>} */
  const groups = new Map();
  looks.forEach((look, cell) => {
    const key = `${look.classes} ${look.level}`;
    const group = groups.get(key) ?? { look, squares: "", dots: "" };
    const centre = `M${cell % cols} ${Math.floor(cell / cols)}`;
    group.squares += `${centre}m-.43-.43h.86v.86h-.86z`;
    group.dots += `${centre}h0`;
    groups.set(key, group);
  });
  const layers = [...groups.values()].map(({ look, squares, dots }) => {
    const paths = [squares, dots].map((d) => makeSvg("path", { d }));
    const layer = makeSvg("g", { class: `cell ${look.classes}` }, ...paths);
    layer.style.setProperty("--level", `${look.level ?? 0}`);
    return layer;
  });
  const viewBox = `-.5 -.5 ${cols} ${rows}`;
  return makeSvg("svg", { viewBox, "aria-hidden": "true" }, ...layers);
}

/**
 * What the cell itself must still show, over the picture.
 * @param {Look} look
 * @returns {Look}
 */
export function overSketch({ label, classes, level, disabled }) {
  /** @type {string[]} */
  const own = classes.match(/(to-)?vehicle|legal|next/g) ?? [];
  return {
    label,
    disabled,
    classes: own.join(" "),
    level: own.includes("legal") ? level : undefined,
  };
}
