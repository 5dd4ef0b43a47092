"""Where oversix keeps what belongs to its user."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("OVERSIX_HOME")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_data_path("oversix")
