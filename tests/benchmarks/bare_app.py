"""The yardstick: the least that a Textual app with pydantic can do."""

from pydantic import BaseModel
from textual.app import App
from textual.widgets import Static


class Count(BaseModel):
    keys: int = 0


class Bare(App):
    count = Count()

    def compose(self):
        yield Static("Ready")

    def on_key(self):
        self.count = Count(keys=self.count.keys + 1)
        self.query_one(Static).update(f"Ready {self.count.keys}")


if __name__ == "__main__":
    Bare().run()
