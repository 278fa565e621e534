// The secret that owns this device's seat, and the name that it goes by.

const CODE = location.pathname.replaceAll("/", "").toUpperCase();
const [SECRET_KEY, NAME_KEY, USUAL_NAME_KEY] = [`secret:${CODE}`, `name:${CODE}`, "name"];

// Some browsers refuse storage or forget it. The history entry still outlives a reload.
function recall(key) {
  try {
    return history.state?.[key] ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function remember(key, value) {
  history.replaceState({ ...history.state, [key]: value }, "");
  try {
    localStorage.setItem(key, value);
  } catch {
    // The history entry will have to do.
  }
}

// crypto.randomUUID is missing from a page served over plain http.
function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const identity = {
  secret: recall(SECRET_KEY) ?? newSecret(),
  /** The name given at this table, or null. */
  name: recall(NAME_KEY),
  /** The name given at any table, to fill in the form. */
  usualName: recall(USUAL_NAME_KEY) ?? "",

  rename(name) {
    this.name = name;
    remember(NAME_KEY, name);
    remember(USUAL_NAME_KEY, name);
  },
};

remember(SECRET_KEY, identity.secret);
