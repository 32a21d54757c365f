import { crc32, deflateRawSync } from "node:zlib";

type Content = string | Uint8Array;

/** A zip file made by hand, so that a test can also make one that lies about sizes or claims encryption. */
export function zip(files: Record<string, Content>, claims: { size?: number; encrypted?: boolean } = {}): Buffer {
  const locals: Buffer[] = [];
  const directory: Buffer[] = [];
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data);
    const flags = 0x800 | (claims.encrypted ? 1 : 0);
    const sizes = u32(crc32(data), packed.length, claims.size ?? data.length);
    const header = Buffer.concat([u16(20, flags, 8, 0, 0), sizes, u16(name.length, 0)]);
    const offset = Buffer.concat(locals).length;
    directory.push(u32(0x02014b50), u16(20), header, u16(0, 0, 0), u32(0, offset), name);
    locals.push(u32(0x04034b50), header, name, packed);
  }
  const [body, index, count] = [Buffer.concat(locals), Buffer.concat(directory), Object.keys(files).length];
  return Buffer.concat([body, index, u32(0x06054b50), u16(0, 0, count, count), u32(index.length, body.length), u16(0)]);
}

function u16(...values: number[]): Buffer {
  return Buffer.from(Uint16Array.from(values).buffer);
}

function u32(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer);
}
