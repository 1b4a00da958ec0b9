export function answer(message: unknown): object {
  return {
    jsonrpc: '2.0',
    id: (message as { id: unknown }).id,
    result: { content: [], resultType: 'complete' },
  };
}

export async function fetchHandler(request: Request): Promise<Response> {
  return Response.json(answer(await request.json()));
}

/** Reads as Hono and the official SDK do, so that it parses the body again behind a guard. */
export async function reparsingHandler(request: Request): Promise<Response> {
  return Response.json(answer(JSON.parse(await request.text())));
}
