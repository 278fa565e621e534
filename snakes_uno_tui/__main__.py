from snakes_uno_tui.cli.main import main

if __name__ == "__main__":
    main(prog_name="snakes-uno")
