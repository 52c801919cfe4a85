"""Views draw a scene onto any surface. The window and the exports share them."""
