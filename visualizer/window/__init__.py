"""The window: its state, controls and dialogs."""
