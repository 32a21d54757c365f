import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Worker } from "tesseract.js";
import { Failure } from "../../common/errors.js";
import { LIMITS } from "./limits.js";

/** Tesseract reads best at about twice the size of a terminal's type. Enlarging stops at this many pixels. */
const ENLARGED_PIXELS = 6_000_000;
const MAX_ENLARGEMENT = 2;
/** The background is the median of a grid of pixels that spans a few letters. */
const SAMPLE_STEP = 3;
const MEDIAN_OF = 9;
const BY_SAMPLES = { fit: "fill", kernel: "nearest", fastShrinkOnLoad: false } as const;

export const NOT_INSTALLED = "reading images needs dejabug's optional dependencies, which are not installed";

/** Offline OCR. It runs on threads of its own, which end with the call. */
export async function readScreenshot(image: Uint8Array): Promise<string> {
  const reader = await startReader();
  try {
    return await recognise(reader, image);
  } finally {
    await reader.terminate();
  }
}

export async function startReader(): Promise<Worker> {
  const { createWorker, OEM, PSM } = await optional(async () => (await import("tesseract.js")).default);
  const data = await optional(async () => createRequire(import.meta.url).resolve("@tesseract.js-data/eng"));
  // Without `langPath` it would download its model, and without a handler it throws where nothing can catch it.
  const options = { langPath: join(dirname(data), "4.0.0_best_int"), cacheMethod: "none", errorHandler() {} };
  const reader = await createWorker("eng", OEM.LSTM_ONLY, options);
  await reader.setParameters({ tessedit_pageseg_mode: PSM.SINGLE_BLOCK, debug_file: "/dev/null" });
  return reader;
}

export async function recognise(reader: Worker, image: Uint8Array): Promise<string> {
  const { data } = await reader.recognize(await inkOf(image));
  return data.text;
}

/** What stands out from the colour around it, in black on white: red on black, or a dark window on a light page. */
async function inkOf(image: Uint8Array): Promise<Buffer> {
  const { default: sharp } = await optional(() => import("sharp"));
  try {
    const { width, height } = await sharp(image, { limitInputPixels: false }).metadata();
    if (width * height > LIMITS.pixels) throw new Failure(`more than ${LIMITS.pixels / 1e6} megapixels`);
    const colours = () => sharp(image).flatten({ background: "white" }).toColourspace("srgb");
    const along = (pixels: number) => Math.max(MEDIAN_OF, Math.ceil(pixels / SAMPLE_STEP));
    const samples = await colours().resize(along(width), along(height), BY_SAMPLES).png().toBuffer();
    const medians = await sharp(samples).median(MEDIAN_OF).png().toBuffer();
    const paper = await sharp(medians).resize(width, height, BY_SAMPLES).raw().toBuffer();
    const ink = contrast(await colours().raw().toBuffer(), paper);
    const scale = Math.max(1, Math.min(MAX_ENLARGEMENT, Math.sqrt(ENLARGED_PIXELS / (width * height))));
    return await sharp(ink, { raw: { width, height, channels: 1 } })
      .resize(Math.round(width * scale))
      .negate()
      .png({ compressionLevel: 1 })
      .toBuffer();
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("damaged image");
  }
}

/** For each pixel of two RGB images, the largest difference in any channel. */
function contrast(one: Buffer, other: Buffer): Uint8Array {
  const at = (index: number) => Math.abs(one.readUInt8(index) - other.readUInt8(index));
  return new Uint8Array(one.length / 3).map((_, pixel) =>
    Math.max(at(3 * pixel), at(3 * pixel + 1), at(3 * pixel + 2)),
  );
}

async function optional<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch {
    throw new Failure(NOT_INSTALLED);
  }
}
