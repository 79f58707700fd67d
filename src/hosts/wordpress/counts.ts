// Tells the site of the first start and the first win of each deal, for a game that asks for it. The
// request has no body and no cookie.

for (const name of ['start', 'win']) {
  document.addEventListener(`game-${name}`, (event) => {
    const { target, detail } = event as CustomEvent<{ again?: boolean }>;
    const address = !detail.again && (target as HTMLElement).dataset.counts;
    const request = { method: 'POST', credentials: 'omit', keepalive: true } as const;
    // A count that is lost is of no concern to the reader.
    if (address) fetch(address + name, request).catch(() => {});
  });
}

export {};
