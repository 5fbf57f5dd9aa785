"""The samples of data/tool_outputs.yaml."""

import yaml

from support import ROOT

TEXT = (ROOT / "tests/data/tool_outputs.yaml").read_text(encoding="utf-8")
SAMPLES = yaml.load(TEXT, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
