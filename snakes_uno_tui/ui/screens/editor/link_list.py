"""The snakes and ladders in words, beside the board."""

from textual.content import Content
from textual.widgets.option_list import Option

from snakes_uno_tui.boards.editing import Editor, in_words
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.widgets.fields import Menu

_SIGNS = {"ladder": "▲", "snake": "▼"}


class LinkList(Menu, can_focus=False):
    """Lists the links in the order of their entry. The keys stay with the entry line."""

    def show(self, editor: Editor) -> None:
        grown = len(editor.sketch.links) > self.option_count > 0
        scrolled = self.scroll_y
        self.set_options(
            Option(
                Content.styled(f"× {in_words(link)}", "$error")
                if place in editor.faults
                else f"{_SIGNS[link.kind]} {in_words(link)}"
            )
            for place, link in enumerate(editor.sketch.links)
        )
        ladders, snakes = len(editor.board.ladders), len(editor.board.snakes)
        self.border_title = tr(("{n} ladder", "{n} ladders"), n=ladders)
        self.border_subtitle = tr(("{n} snake", "{n} snakes"), n=snakes)
        if grown:
            self.scroll_end(animate=False)
        else:
            self.scroll_to(y=scrolled, animate=False)
