"""Where preferences, runs, records and the log are kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    """It may not exist yet, and may be read-only."""
    if home := os.environ.get("MAZEDESK_HOME"):
        return Path(home)
    import platformdirs

    return platformdirs.user_data_path("MazeDesk", appauthor=False)
