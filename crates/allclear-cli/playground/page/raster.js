/** SVG to PNG, for a back end that has no rasteriser. */

/** A picture with no side past this is drawn at twice its size, for sharp screens. */
const MAX_DOUBLED = 1500;

/** @param {Blob} svg */
export async function rasterise(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const zoom = Math.max(image.width, image.height) <= MAX_DOUBLED ? 2 : 1;
  const canvas = new OffscreenCanvas(image.width * zoom, image.height * zoom);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
