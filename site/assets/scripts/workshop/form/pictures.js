/** A form's pictures: making a photograph fit to publish, and finding one to show. */

import { pictureBlob } from "../../edition/project.js";
import { url } from "../../platform/site.js";
import { el } from "../../ui/dom.js";

const LONGEST_SIDE = 2000;
const LARGEST_PNG = 1_000_000;
const PUBLISHED = /^published-(\w+)\.webp$/;

/**
 * Draws a picture afresh. That turns it upright, and drops where and when it was taken.
 * @param {Blob} file
 * @returns {Promise<Blob>} a PNG if it was one and is small, and otherwise a JPEG
 */
export async function fitToPublish(file) {
  const image = el("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(naturalWidth, naturalHeight));
  const [width, height] = [naturalWidth, naturalHeight].map((it) => Math.ceil(it * scale));
  const canvas = el("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  /** @type {(type: string) => Promise<Blob>} */
  const encoded = (type) =>
    new Promise((done, fail) => canvas.toBlob((it) => (it ? done(it) : fail(it)), type, 0.85));
  const png = file.type === "image/png" && (await encoded("image/png"));
  if (png && png.size <= LARGEST_PNG) return png;
  // A JPEG would make whatever is clear black.
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  pen.fillRect(0, 0, width, height);
  return encoded("image/jpeg");
}

/** @type {Map<string, Promise<string>>} By the key that each is kept under. */
const addresses = new Map();

/**
 * Gives an address that shows a picture, or "" if this device does not have it.
 * @type {(name: string, kept: Record<string, string>) => Promise<string>}
 */
export async function pictureAddress(name, kept) {
  const id = PUBLISHED.exec(name)?.[1];
  if (!Object.hasOwn(kept, name)) return id ? url(`assets/pictures/${id}.webp`) : "";
  const key = kept[name];
  if (!addresses.has(key))
    addresses.set(
      key,
      pictureBlob(key).then((it) => (it ? URL.createObjectURL(it) : "")),
    );
  return addresses.get(key) ?? "";
}
