// The calls to the service. A refusal is thrown as an error that has the reply's status.

async function post(route, query, body, signal) {
  const response = await fetch(`${route}?${new URLSearchParams(query)}`, { method: "POST", body, signal }).catch(() => {
    throw new Error("The service does not answer. Is ragparse serve still running?");
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({ detail: `The service answered ${response.status}.` }));
  const message = Array.isArray(detail) ? detail.map((problem) => problem.msg).join("; ") : detail;
  throw Object.assign(new Error(message), { status: response.status });
}

export const recognize = async (name, body, signal) => (await post("preview/recognize", { name }, body, signal)).json();

// Gives the chunks, their lines as they came, and what main content dropped.
export async function chunk(query, body, signal) {
  const response = await post("api/chunks", { ...query, show_dropped: true }, body, signal);
  const result = { chunks: [], lines: [], dropped: [] };
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; (piece = (await reader.read()).value) !== undefined; ) {
    const lines = (rest + piece).split("\n");
    rest = lines.pop();
    for (const line of lines) {
      const record = JSON.parse(line);
      if (record.error) throw new Error(record.error);
      if ("dropped" in record) {
        result.dropped.push(record);
      } else {
        result.chunks.push(record);
        result.lines.push(`${line}\n`);
      }
    }
  }
  return result;
}
