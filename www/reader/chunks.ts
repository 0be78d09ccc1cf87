/**
 * The pieces of a stream. Copying each into the wasm as it comes means that a large file is never
 * in memory twice. `failure` makes the error for a stream that breaks.
 */
export async function* chunksOf(stream: ReadableStream<Uint8Array> | null, failure: () => Error) {
  const reader = stream?.getReader();
  while (reader) {
    const { value } = await reader.read().catch(() => Promise.reject(failure()));
    if (!value) return;
    yield value;
  }
}
