"""Long trials of slime-server, which CI leaves out. docs/hosting.md says how to run them."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
