// Where a page's state is kept: an event makes the next state, and the followers bring the world in line with it.

/**
 * @template S, E
 * @typedef {(state: S, before: S | null, dispatch: (event: E) => void) => void} Follower
 */

/**
 * @template S, E
 * @typedef {{ dispatch: (event: E) => void, now: () => S }} Loop
 */

/** @type {<S, E>(first: S, update: (state: S, event: E) => S, followers: NoInfer<Follower<S, E>>[]) => Loop<S, E>} */
export const run = (first, update, followers) => {
  let state = first;

  /** @param {Parameters<typeof update>[1]} event */
  function dispatch(event) {
    const before = state;
    state = update(before, event);
    if (state !== before) for (const follow of followers) follow(state, before, dispatch);
  }

  for (const follow of followers) follow(state, null, dispatch);
  return { dispatch, now: () => state };
};
