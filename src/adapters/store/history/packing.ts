import type { Postings, Terms } from "../../../history/types.js";

// Both columns are lists of a 32-bit key and a 16-bit weight, which are several times quicker to fetch than arrays.
const ITEM_BYTES = 6;
const TERM_SCALE = 1000;

export function packPostings({ numbers, weights }: Postings): Buffer {
  return pack(numbers, weights);
}

export function unpackPostings({ count, postings }: { count: number; postings: Uint8Array }): Postings {
  const [numbers, weights] = unpack(postings);
  return { count, numbers, weights };
}

export function packTerms(terms: Terms): Buffer {
  return pack(
    [...terms.keys()],
    [...terms.values()].map((weight) => Math.round(weight * TERM_SCALE)),
  );
}

export function unpackTerms(bytes: Uint8Array): Terms {
  const [terms, weights] = unpack(bytes);
  return new Map(terms.map((term, index) => [term, (weights[index] ?? 0) / TERM_SCALE]));
}

function pack(keys: number[], weights: number[]): Buffer {
  const bytes = Buffer.alloc(keys.length * ITEM_BYTES);
  keys.forEach((key, index) => {
    bytes.writeUInt16LE(weights[index] ?? 0, bytes.writeInt32LE(key, index * ITEM_BYTES));
  });
  return bytes;
}

function unpack(bytes: Uint8Array): [keys: number[], weights: number[]] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [keys, weights]: [number[], number[]] = [[], []];
  for (let at = 0; at < bytes.length; at += ITEM_BYTES) {
    keys.push(view.getInt32(at, true));
    weights.push(view.getUint16(at + 4, true));
  }
  return [keys, weights];
}
