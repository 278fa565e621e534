// The secret that owns this device's seat, and the name that it goes by.

import { recall, remember } from "./storage.js";

/** What the page's address has in the place of the table's code. */
export const CODE = location.pathname.replaceAll("/", "").toUpperCase();
const [SECRET_KEY, NAME_KEY, USUAL_NAME_KEY] = [`secret:${CODE}`, `name:${CODE}`, "name"];
const [WATCH_KEY, LEAVE_KEY] = [`watch:${CODE}`, `leave:${CODE}`];

// crypto.randomUUID is missing from a page served over plain http.
function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const identity = {
  secret: recall(SECRET_KEY) ?? newSecret(),
  /** The name given at this table, or null. */
  name: recall(NAME_KEY) || null,
  /** Whether this device only watches, as a television would. */
  watch: Boolean(recall(WATCH_KEY)),
  /** Whether the host has yet to hear of a new name. */
  rename: false,
  /** Whether the host has yet to hear that this device has left. */
  leave: Boolean(recall(LEAVE_KEY)),
  /** The name given at any table, to fill in the form. */
  usualName: recall(USUAL_NAME_KEY) ?? "",

  /** With neither a name nor `watch`, the device is not at the table. */
  choose(name, watch = false) {
    Object.assign(this, { name, watch, rename: true, usualName: name ?? this.usualName });
    remember(NAME_KEY, name ?? "");
    remember(WATCH_KEY, watch ? "yes" : "");
    remember(USUAL_NAME_KEY, this.usualName);
    this.setLeaving(false);
  },

  setLeaving(leave) {
    this.leave = leave;
    remember(LEAVE_KEY, leave ? "yes" : "");
  },
};

remember(SECRET_KEY, identity.secret);
