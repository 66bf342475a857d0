"""What is kept between visits. `docs/saves.md` gives the format."""
