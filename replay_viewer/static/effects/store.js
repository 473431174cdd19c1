// Holds a page's state. Each event produces the next state, and the subscribers then draw it and run its effects.

/**
 * @template S, E
 * @typedef {(state: S, before: S | null, dispatch: (event: E) => void) => void} Subscriber
 */

/**
 * @template S, E
 * @typedef {{ dispatch: (event: E) => void, getState: () => S }} Store
 */

/** @type {<S, E>(initial: S, update: (state: S, event: E) => S, subscribers: NoInfer<Subscriber<S, E>>[]) => Store<S, E>} */
export const createStore = (initial, update, subscribers) => {
  let state = initial;

  /** @param {Parameters<typeof update>[1]} event */
  function dispatch(event) {
    const before = state;
    state = update(before, event);
    if (state !== before) for (const subscriber of subscribers) subscriber(state, before, dispatch);
  }

  for (const subscriber of subscribers) subscriber(state, null, dispatch);
  return { dispatch, getState: () => state };
};
