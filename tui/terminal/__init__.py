"""The driver and the frame diff. Textual's private parts are used only here."""
