"""The dialogs and pickers that open over a table."""
