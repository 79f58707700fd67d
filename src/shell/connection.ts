import type { ReactiveControllerHost } from 'lit';

/** Runs `start` each time the element joins a page. Its signal aborts when the element leaves. */
export function whileConnected(
  host: ReactiveControllerHost,
  start: (signal: AbortSignal) => void,
): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => start((connection = new AbortController()).signal),
    hostDisconnected: () => connection?.abort(),
  });
}
