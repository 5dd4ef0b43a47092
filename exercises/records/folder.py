"""Where oversix keeps what belongs to its user."""

import os
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("OVERSIX_HOME"):
        return Path(chosen).expanduser().resolve()
    import platformdirs  # a browser has none, and is always told the folder

    return platformdirs.user_data_path("oversix")
