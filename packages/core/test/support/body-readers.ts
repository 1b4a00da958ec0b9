const attempt = async (read) => {
  try {
    return await read();
  } catch (error) {
    return error.name;
  }
};

/** Ways in which a handler may read a request. Each must go the same with and without the guard. */
export const BODY_READERS = {
  'json-then-others': async (request) => [
    request.bodyUsed,
    await request.json(),
    request.bodyUsed,
    await attempt(() => request.json()),
    await attempt(() => request.text()),
  ],
  'text-then-json': async (request) => [await request.text(), await attempt(() => request.json())],
  'json-then-a-clone': async (request) => {
    const clone = request.clone();
    return [await request.json(), await clone.json()];
  },
  'json-while-locked': (request) => {
    request.body.getReader();
    return attempt(() => request.json());
  },
  'a-new-request': (request) => attempt(() => new Request(request).json()),
  'the-stream': (request) => new Response(request.body).text(),
};
