"""The `snakes-uno` command. What makes every start quicker is done before anything is imported."""

import gc
import os


def run() -> None:
    # Loading makes no garbage worth finding. Each command starts collecting once it is under way.
    gc.disable()
    # Else pydantic searches every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from snakes_uno_tui.cli.main import main

    main(prog_name="snakes-uno")


if __name__ == "__main__":
    run()
