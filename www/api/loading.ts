// Fetching the files that scripts need, with failures that can be shown and tried again.

/** Loads on the first call. After a failure, the next call tries again. */
export function once<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** Bytes, unlike a stream, compile whatever content type the host gives them. */
export async function fetchBytes(url: URL): Promise<ArrayBuffer> {
  return (await fetchOrThrow(url)).arrayBuffer();
}

/** Unlike `fetch`, names the address when it fails, and counts an error status as failing. */
export async function fetchOrThrow(url: URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options).catch((cause: unknown) => {
    throw new Error(`${url} could not be fetched`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
  return response;
}
