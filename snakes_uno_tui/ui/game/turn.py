"""A person's decision at this keyboard: it puts the turn's offer on the table after each action."""

from collections.abc import Callable

from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.presenting.offer import Action
from snakes_uno_tui.presenting.turn import Turn
from snakes_uno_tui.text.language import say
from snakes_uno_tui.text.prompts import HINT
from snakes_uno_tui.ui.game import prompts
from snakes_uno_tui.ui.game.feed import Feed
from snakes_uno_tui.ui.game.news import ControlsShown, MessageShown, NoteShown, PickChanged
from snakes_uno_tui.ui.shell import Shell


class ShownTurn(Turn):
    """The decision of the seat whose turn it is in the feed's view."""

    def __init__(
        self,
        app: Shell,
        feed: Feed,
        decided: Callable[[Move], None],
        *,
        hints: bool = True,
        previous: Turn | None = None,
    ) -> None:
        preview = app.settings.preview
        super().__init__(feed.view, hints=hints, preview=preview, previous=previous)
        self._app, self._feed, self._decided = app, feed, decided
        self._tipped_at: int | None = None
        self.show()

    def press(self, action: Action) -> None:
        if move := self.act(action):
            self._decided(move)
        else:
            self.show()

    def follow_settings(self) -> None:
        if self.preview != self._app.settings.preview:
            self.press(Action("preview"))

    def close(self) -> None:
        self._feed.publish(PickChanged(None))
        self._feed.publish(NoteShown())

    def controls(self) -> ControlsShown:
        return prompts.controls_of(self.shown)

    def show(self) -> None:
        self.shown = offer = self.offer()
        self._feed.publish(PickChanged(offer))
        remark, refuses = offer.remark(with_hint=False)
        self._feed.publish(MessageShown(remark or offer.prompt, "refusal" if refuses else "call"))
        self._feed.publish(self.controls())
        # At most one note for each number of cards picked, so that it stays to be read.
        picked, seen = offer.picked, self._app.settings.tips_seen
        if offer.hint:
            self._tipped_at = picked
            self._feed.publish(NoteShown(HINT, offer.hint))
        elif self._tipped_at != picked:
            for name, words in [tip for tip in self.tips().items() if tip[0] not in seen][:1]:
                self._tipped_at = picked
                self._feed.publish(NoteShown(say("Tip"), words))
                self._app.change_settings(tips_seen=seen | {name})
