// The sizes of an upload's files, for a refusal that says what to make smaller.

import { language } from "../words.js";

export const MB = 2 ** 20;
const LISTED = 5;
// A zip ends with a record that says where its list of entries is.
const END_MARK = 0x06054b50;
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const ENTRY_MARK = 0x02014b50;
const ENTRY_BYTES = 46;

/**
 * Rounded up, so that a quiz just over the limit never seems to fit it.
 * @param {number} bytes
 */
export function sizeText(bytes) {
  if (bytes < MB) return `${Math.ceil(bytes / 1024).toLocaleString(language)}\u00a0kB`;
  return `${(Math.ceil((bytes * 10) / MB) / 10).toLocaleString(language)}\u00a0MB`;
}

/**
 * The largest of the files, by path. Of a lone zip, the largest inside it.
 * @param {[string, File][]} files
 */
export async function largestFiles(files) {
  const inside = files.length === 1 ? await zipEntries(files[0][1]).catch(() => []) : [];
  const all = inside.length ? inside : files.map(([name, { size }]) => ({ name, size }));
  return all.sort((a, b) => b.size - a.size).slice(0, LISTED);
}

/**
 * Reads only the list at the zip's end. Any other file gives no entries.
 * @param {File} file
 */
async function zipEntries(file) {
  const tail = await viewOf(file.slice(-END_BYTES - LONGEST_COMMENT));
  let end = tail.byteLength - END_BYTES;
  while (end >= 0 && tail.getUint32(end, true) !== END_MARK) end--;
  if (end < 0) return [];
  const start = tail.getUint32(end + 16, true);
  const list = await viewOf(file.slice(start, start + tail.getUint32(end + 12, true)));
  const decoder = new TextDecoder();
  const entries = [];
  let at = 0;
  while (at + ENTRY_BYTES <= list.byteLength && list.getUint32(at, true) === ENTRY_MARK) {
    const [nameBytes, extraBytes, commentBytes] = [28, 30, 32].map((offset) =>
      list.getUint16(at + offset, true),
    );
    const name = decoder.decode(new Uint8Array(list.buffer, at + ENTRY_BYTES, nameBytes));
    if (!name.endsWith("/")) entries.push({ name, size: list.getUint32(at + 24, true) });
    at += ENTRY_BYTES + nameBytes + extraBytes + commentBytes;
  }
  return entries;
}

/** @param {Blob} blob */
async function viewOf(blob) {
  return new DataView(await blob.arrayBuffer());
}
