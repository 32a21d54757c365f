import { addPosting } from "../../../history/postings.js";
import type { Postings, Term, Terms } from "../../../history/types.js";

// The columns are lists of a 32-bit key and a 16-bit weight, which are several times quicker to fetch than arrays.
const ITEM_BYTES = 6;
/** In a block, each item follows its term, whose bytes are in the order that SQL's `int4send` gives. */
const TERM_BYTES = 4;
const TERM_SCALE = 1000;

export function packPostings({ numbers, weights }: Postings): Buffer {
  return pack(numbers, weights);
}

/** For each term: itself, its count, the length of its postings, and those. */
export function unpackRows(bytes: Buffer): Map<Term, Postings> {
  const index = new Map<Term, Postings>();
  for (let at = 0, end = 0; at < bytes.length; at = end) {
    end = at + 12 + bytes.readInt32BE(at + 8);
    const [numbers, weights] = unpack(bytes.subarray(at + 12, end));
    index.set(bytes.readInt32BE(at), { count: bytes.readInt32BE(at + 4), numbers, weights });
  }
  return index;
}

export function packBlock(terms: [Term, Postings][]): Buffer {
  const bytes = Buffer.alloc(
    terms.reduce((sum, [, { numbers }]) => sum + numbers.length, 0) * (TERM_BYTES + ITEM_BYTES),
  );
  let at = 0;
  for (const [term, { numbers, weights }] of terms) {
    numbers.forEach((number, index) => {
      at = bytes.writeUInt16LE(weights[index] ?? 0, bytes.writeInt32LE(number, bytes.writeInt32BE(term, at)));
    });
  }
  return bytes;
}

/** Of one block, or of several in a row. */
export function unpackBlocks(bytes: Buffer, only?: Set<Term>): Map<Term, Postings> {
  const index = new Map<Term, Postings>();
  for (let at = 0; at < bytes.length; at += TERM_BYTES + ITEM_BYTES) {
    const term = bytes.readInt32BE(at);
    if (only && !only.has(term)) continue;
    addPosting(index, term, bytes.readInt32LE(at + TERM_BYTES), bytes.readUInt16LE(at + TERM_BYTES + 4));
  }
  return index;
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
