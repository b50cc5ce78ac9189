// Packs a long text into a link: a version mark, and then its UTF-8 as raw DEFLATE in base64url.
// Links outlive releases, so a new form needs a new mark, and this one must still be read.

import { fromBase64, toBase64 } from "./base64.js";
import { RequestError } from "./errors.js";

const mark = "1.";

/** A link of a few kilobytes can unpack to gigabytes, so unpack stops at this many bytes. */
const defaultLimit = 16 << 20;

/**
 * Returns a text in a form that needs no escaping in an address.
 * @param {string} text
 */
export async function pack(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return mark + toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Returns the text that pack was given. It fails with a RequestError: "bad-link" if the link is
 * damaged, "newer-link" if it has a later release's mark, and "too-large" past the limit.
 * @param {string} packed
 * @param {number} [limit] in bytes
 */
export async function unpack(packed, limit = defaultLimit) {
  if (!packed.startsWith(mark)) throw new RequestError({ code: /^\d+\./.test(packed) ? "newer-link" : "bad-link" });
  try {
    const bytes = fromBase64(packed.slice(mark.length).replaceAll("-", "+").replaceAll("_", "/"));
    return await readText(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")), limit);
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError({ code: "bad-link" });
  }
}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} limit in bytes
 */
async function readText(stream, limit) {
  const [reader, decoder] = [stream.getReader(), new TextDecoder("utf-8", { fatal: true, ignoreBOM: true })];
  let [text, size] = ["", 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > limit) {
      await reader.cancel();
      throw new RequestError({ code: "too-large", cause: "text-too-large", values: [limit >> 10] });
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}
