"""How things are drawn: colors, the cell canvas, and card faces."""
