"""The project directory: its settings, label store, runs and stored predictions."""
