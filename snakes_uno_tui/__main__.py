"""The `snakes-uno` command."""

import gc


def run() -> None:
    # Loading makes no garbage worth finding. Each command starts collecting once it is under way.
    gc.disable()
    from snakes_uno_tui.cli.main import main

    main(prog_name="snakes-uno")


if __name__ == "__main__":
    run()
