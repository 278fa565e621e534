// What this device remembers. Some browsers refuse storage or forget it, so it is also kept in the
// history entry, which outlives a reload.

const kept = { ...history.state?.kept };

export function recall(key) {
  try {
    return kept[key] ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  kept[key] = value;
  keepInHistory();
  try {
    localStorage.setItem(key, value);
  } catch {
    // The history entry will have to do.
  }
}

function keepInHistory() {
  history.replaceState({ ...history.state, kept }, "");
}

// Back leads to an entry that knows nothing of what was remembered since.
addEventListener("popstate", keepInHistory);
