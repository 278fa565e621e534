"""The two lines under the board: what happened or what is wrong, and what to do next."""

from functools import partial

from textual.content import Content
from textual.geometry import Size

from snakes_uno_tui.boards.editing import Editor, in_words
from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.widgets.fields import as_fault_line


def advice(editor: Editor, refusal: str, window_wanted: Size | None) -> Content:
    """`window_wanted` is the size that would show the whole board, if this one does not."""
    cause = refusal or fault_in_words(editor)
    first = Content.styled(as_fault_line(cause), "$error") if cause else Content(editor.news)
    second = Content.styled(_next_step(editor, window_wanted), "$muted" if first else "")
    return Content("\n").join(line for line in (first, second) if line)


def fault_in_words(editor: Editor) -> str:
    """The fault of the link that is picked, or else the latest."""
    if not editor.faults:
        return ""
    place = editor.selected if editor.selected in editor.faults else max(editor.faults)
    assert place is not None
    cause = _cause(editor.sketch.links[place], editor.faults[place].other, editor.board.size)
    count = len(editor.faults)
    return cause if count == 1 else tr("{cause} (1 of {n} faults)", cause=cause, n=count)


def _cause(link: Link, other: Link | None, size: int) -> str:
    told = partial(tr, link=in_words(link), other=in_words(other or link), size=size)
    if other and other.start == link.start:
        return told("{link}: {other} starts there too")
    if other and other.start == link.end:
        return told("{link}: it ends where {other} starts")
    if other:
        return told("{link}: it starts where {other} ends")
    if link.start == size:
        return told("{link}: nothing may start on {size}")
    if all(0 < square <= size for square in link[1:]):
        return told("{link}: a ladder goes up, and a snake down")
    return told("{link}: the board runs from 1 to {size}")


def _next_step(editor: Editor, window_wanted: Size | None) -> str:
    held = editor.held
    if held and held.place is not None:
        told = partial(tr, square=held.square, link=in_words(editor.sketch.links[held.place]))
        return told("Click or type a new square for the {square} of {link}. Delete removes it.")
    if held:
        return tr("From {square}: now click or type the square where it ends.", square=held.square)
    if editor.selected is not None:
        return tr("To move it, click or type one of its ends. Delete removes it.")
    if editor.faults:
        return tr("Pick the link with ↑↓ or in the list, and move it or remove it.")
    if window_wanted:
        told = partial(tr, size=f"{window_wanted.width}×{window_wanted.height}")
        return told("Click or type a start and an end. Scroll, or enlarge the window to {size}.")
    return tr("Click a ladder's foot or a snake's head, then its end. Or type, or paste.")
