"""Packs for tests: written from text, or taken from the example in the manual."""

import re
from pathlib import Path

MANUAL = Path(__file__).parent.parent / "docs" / "content.md"


def write_pack(folder, files):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def example_files():
    blocks = re.findall(r"```yaml\n(# my-pack/(\S+)\n.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    return {name: text for text, name in blocks}
