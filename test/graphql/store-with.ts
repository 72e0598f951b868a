import { smallStore } from '../small-tables.js';

/** The small store, with each call of its graph going through `intercept(name, call)`. */
export function storeWith(intercept, kind = 'EMBEDDED') {
  const store = smallStore();
  let wrapped;
  const wrap = (graph) =>
    new Proxy(Object.assign(graph, { store: kind }), {
      get: (_, name) =>
        typeof graph[name] === 'function' && name !== 'vocabulary'
          ? (...args) => intercept(name, () => graph[name](...args))
          : graph[name],
    });
  return {
    read: (work) => store.read((graph) => work((wrapped ??= wrap(graph)))),
    ready: () => intercept('ready', () => store.ready()),
    close: () => store.close(),
  };
}
