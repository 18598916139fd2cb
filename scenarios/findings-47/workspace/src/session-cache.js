/** `load` asks the server, which gives null for a session that has expired. */
export function sessionCache(load, store = new Map()) {
  var pending = new Map();

  function cached(token) {
    try {
      return store.get(token);
    } catch {
      return undefined;
    }
  }

  return async (token) => {
    var session = cached(token);
    if (session) return session.user;
    if (pending.get(token) == null) pending.set(token, load(token));
    var fresh = await pending.get(token);
    pending.delete(token);
    if (fresh == null) return null;
    store.set(token, fresh);
    return fresh.user;
  };
}
