// Some hosts answer /game with /game/index.html, and every relative address then points too high.
// A real redirect could meet one of the host's that takes the slash away again.

const { pathname, search, hash } = location;
// A frame with no origin may not change its path, and can't start anyway.
if (!/(\/|\/index|\.html?)$/i.test(pathname) && window.origin !== "null")
  history.replaceState(history.state, "", `${location.origin}${pathname}/${search}${hash}`);
