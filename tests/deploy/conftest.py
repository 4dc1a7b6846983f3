"""Checks of the image, the packages and the cluster files, which CI leaves out. See docs/deploying.md."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
