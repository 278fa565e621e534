"""Keeps a double or held press from acting twice. Terminals do not say when a key is let go."""

from collections.abc import Callable
from time import monotonic

# A second press this soon is a slip of the finger.
DOUBLE_PRESS_SECONDS = 0.25
# A held key first repeats within this time, and from then on at least this often.
FIRST_REPEAT_SECONDS, KEY_REPEAT_SECONDS = 0.75, 0.09

Act = Callable[[], None]


class Gate:
    """Debounces the presses that cannot be taken back."""

    def __init__(
        self, schedule: Callable[[float, Act], object], clock: Callable[[], float] = monotonic
    ) -> None:
        self._schedule, self._clock = schedule, clock
        self._shut_until = self._wary_until = float("-inf")
        self._key: str | None = None
        # A press that may be a held key's first repeat. It acts only if no other follows it.
        self._pending: Act | None = None

    def shut(self) -> None:
        """Call after a press that cannot be taken back."""
        now = self._clock()
        self._shut_until, self._wary_until = now + DOUBLE_PRESS_SECONDS, now + FIRST_REPEAT_SECONDS
        self._pending = None

    def press(self, key: str | None, act: Act) -> None:
        """Act on a key, or with None on a click, unless it is an accident."""
        now = self._clock()
        again = key is not None and key == self._key
        self._key = key
        repeating, self._pending = again and self._pending, None
        if repeating or now < self._shut_until:
            self._shut_until = max(self._shut_until, now + KEY_REPEAT_SECONDS)
        elif again and now < self._wary_until:
            self._pending = act
            self._schedule(KEY_REPEAT_SECONDS, lambda: self._run_if_pending(act))
        else:
            act()

    def _run_if_pending(self, act: Act) -> None:
        if self._pending is act:
            self._pending = None
            act()
