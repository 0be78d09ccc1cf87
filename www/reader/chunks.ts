/** Small enough to stay in the processor's cache between the copies that are made of it. */
const CHUNK_BYTES = 1 << 18;

type Read = () => Promise<ReadableStreamReadResult<Uint8Array>>;

/** Chromium collects a reader as garbage while it waits to fill a buffer, and the read never ends. */
const underWay = new Set<Read>();

/**
 * The pieces of a stream, each valid until the next. Copying each into the wasm as it comes means
 * that a large file is never in memory twice. `failure` makes the error for a stream that breaks.
 */
export async function* chunksOf(stream: ReadableStream<Uint8Array> | null, failure: () => Error) {
  if (!stream) return;
  const read = readerOf(stream);
  underWay.add(read);
  try {
    for (;;) {
      const { done, value } = await read().catch(() => Promise.reject(failure()));
      if (done) return;
      yield value;
    }
  } finally {
    underWay.delete(read);
  }
}

/** Fresh memory is slow to touch, so one buffer is used again where the browser allows that. */
function readerOf(stream: ReadableStream): Read {
  try {
    const reader = stream.getReader({ mode: "byob" });
    let buffer = new ArrayBuffer(CHUNK_BYTES);
    return async () => {
      const result = await reader.read(new Uint8Array(buffer));
      if (!result.done) buffer = result.value.buffer;
      return result;
    };
  } catch {
    const reader = stream.getReader();
    return () => reader.read();
  }
}
