"""What a browser is shown. All rules and wording are here, so the page only draws and taps."""
