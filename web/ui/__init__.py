"""The Python that touches the page. It holds no rule of any game."""
