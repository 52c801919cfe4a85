"""Mazes, lessons, text and fonts. Installed as `mazewalk_assets`."""
