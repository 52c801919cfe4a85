"""Moving through a recorded search. Time is passed in, and nothing here knows pygame."""
