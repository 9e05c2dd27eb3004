/** Parses a stream of events, each with its JSON on one line. `EventSource` can neither POST nor send a token. */
export async function* readServerSentEvents<ServerEvent>(
  stream: ReadableStream<BufferSource>,
): AsyncGenerator<ServerEvent> {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done) return;
    const blocks = (unfinished + chunk.value).split("\n\n");
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const [event, data] = [field(block, "event"), field(block, "data")];
      if (event && data) yield { event, data: JSON.parse(data) as unknown } as ServerEvent;
    }
  }
}

function field(block: string, name: string): string | undefined {
  const line = block.split("\n").find((each) => each.startsWith(`${name}: `));
  return line?.slice(name.length + 2);
}
