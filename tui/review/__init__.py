"""The review of a finished match, and trying one of its decisions again."""
